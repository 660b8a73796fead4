"""A stand-in for an LMS, over HTTPS on loopback: for registering, and for what goes wrong."""

import json
import ssl
from collections import Counter
from contextlib import contextmanager
from functools import cache
from threading import Thread
from time import time

import jwt
import trustme
from cryptography.hazmat.primitives.asymmetric.rsa import generate_private_key
from jwt.algorithms import RSAAlgorithm
from werkzeug import Request, Response
from werkzeug.serving import WSGIRequestHandler, make_server

from app.store.platforms import Platform

# Written out again, so that a slip in the app's own names is not repeated here.
CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"
GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
SCORE = "https://purl.imsglobal.org/spec/lti-ags/scope/score"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
ROLE = "http://purl.imsglobal.org/vocab/lis/v2/"
INSTRUCTOR, LEARNER = ROLE + "membership#Instructor", ROLE + "membership#Learner"
ISSUER, CLIENT = "https://127.0.0.1:1", "client-1"
TOOL_HOST = "maths.test"


@cache
def key(_number):
    return generate_private_key(public_exponent=65537, key_size=2048)


@cache
def authority():
    return trustme.CA()


class QuietHandler(WSGIRequestHandler):
    def log_request(self, *_):
        pass


@contextmanager
def over_https(app, signer=None):
    """Serves a WSGI app from a thread, and gives its port."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    (signer or authority()).issue_cert("127.0.0.1", TOOL_HOST).configure_cert(context)
    server = make_server(
        "127.0.0.1", 0, app, threaded=True, request_handler=QuietHandler, ssl_context=context
    )
    server.daemon_threads = False  # So that closing waits for requests in progress.
    thread = Thread(target=server.serve_forever, args=[0.005])
    thread.start()
    try:
        yield server.port
    finally:
        server.shutdown()
        thread.join()


class StandIn:
    """It keeps grades as Moodle does: one whose second is not later than the last is refused."""

    def __init__(self):
        self.address, self.key_number, self.tool_key = None, 1, None
        self.faults = {}  # By path: a response, or a function of the request that may give one.
        self.calls, self.registered, self.access_token = Counter(), None, "access-token-1"
        self.scores = []  # Each that was taken, with its column.

    @property
    def platform(self):
        urls = [f"{self.address}/{it}" for it in ("auth?site=1", "keys", "token", "token")]
        return Platform(ISSUER, CLIENT, *urls, deployments=["1"], other_origins=[])

    def marks(self, column="quiz"):
        taken = (score for at, score in self.scores if at == column)
        return {it["userId"]: (it["scoreGiven"], it["scoreMaximum"]) for it in taken}

    def claims(self, user, role=LEARNER, course="maths", link="quiz", custom=None):
        line_item = f"{self.address}/lineitem?column={link}"
        return {
            **{"iss": ISSUER, "aud": CLIENT, "iat": int(time()), "exp": int(time()) + 60},
            **{"sub": user, "name": user.title(), CLAIM + "roles": [role]},
            CLAIM + "version": "1.3.0",
            CLAIM + "message_type": "LtiResourceLinkRequest",
            CLAIM + "deployment_id": "1",
            CLAIM + "context": {"id": course, "title": course.title()},
            CLAIM + "resource_link": {"id": link},
            CLAIM + "custom": custom or {},
            GRADES: {"scope": [SCORE], "lineitem": line_item},
        }

    @property
    def deep_linking(self):
        settings = {"deep_link_return_url": f"{self.address}/chosen", "data": "opaque"}
        return {
            CLAIM + "message_type": "LtiDeepLinkingRequest",
            CLAIM + "resource_link": None,
            DEEP_LINKING + "deep_linking_settings": settings
            | {"accept_types": ["ltiResourceLink"]},
        }

    def sign(self, claims):
        given = {name: it for name, it in claims.items() if it is not None}
        return jwt.encode(given, key(self.key_number), "RS256", headers={"kid": "always-the-same"})

    def from_tool(self, token, audience):
        return jwt.decode(token, self.tool_key(), ["RS256"], audience=audience, issuer=CLIENT)

    @Request.application
    def __call__(self, request):
        self.calls[request.path] += 1
        request.get_data()
        fault = self.faults.get(request.path)
        fault = fault if fault is None or isinstance(fault, Response) else fault(request)
        answer = fault or getattr(self, request.path.replace("/", "_"))(request)
        return answer if isinstance(answer, Response) else Response(json.dumps(answer))

    def _configuration(self, _request):
        names = ("authorization_endpoint", "jwks_uri", "token_endpoint")
        own = dict(zip(names, self.platform[2:], strict=False))
        return own | {"issuer": ISSUER, "registration_endpoint": f"{self.address}/register"}

    def _register(self, request):
        if request.headers.get("Authorization") != "Bearer registration-token":
            return Response(status=401)
        self.registered = request.json
        return {"client_id": CLIENT, TOOL: {"deployment_id": "1"}}

    def _keys(self, _request):
        keys = (key(0), key(self.key_number))  # The one in use is not the first.
        return {"keys": [RSAAlgorithm.to_jwk(it.public_key(), as_dict=True) for it in keys]}

    def _token(self, request):
        claims = self.from_tool(request.form["client_assertion"], self.platform.token_url)
        assert (claims["sub"], request.form["scope"]) == (CLIENT, SCORE)
        return {"access_token": self.access_token, "expires_in": 3600}

    def _lineitem_scores(self, request):
        if request.headers.get("Authorization") != f"Bearer {self.access_token}":
            return Response(status=401)
        assert request.content_type == "application/vnd.ims.lis.v1.score+json"
        column, score = request.args["column"], request.json
        own = (it for at, it in self.scores if (at, it["userId"]) == (column, score["userId"]))
        if any(it["timestamp"][:19] >= score["timestamp"][:19] for it in own):
            return Response(status=409)
        self.scores.append((column, score))
        return Response(status=200)
