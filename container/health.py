"""The health check. It fails unless the app answers, which takes a write to its database."""

import os
import sys
from http.client import HTTPConnection


def is_healthy() -> bool:
    port = os.environ.get("PORT") or os.environ["SWITCH_OR_STAY_PORT"]
    server = HTTPConnection("localhost", int(port))
    server.request("GET", "/healthz")
    return server.getresponse().status == 200


if __name__ == "__main__":
    sys.exit(not is_healthy())
