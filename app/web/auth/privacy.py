"""Whether a request came privately. Anyone on a Wi-Fi can read plain HTTP."""

import re

from flask import abort, make_response, render_template, request

from app import network
from app.web.services import services

_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP")
_ADDRESS = re.compile(r"\[|[\d.]+(:|$)")


def is_private() -> bool:
    return services().settings.trust_network or request.is_secure or _is_from_this_computer()


def require_private() -> None:
    """Refuse a teacher's page to any other request, and say where it will open."""
    if not is_private():
        settings = services().settings
        local = None if settings.proxies else network.local_url(settings)
        abort(make_response(render_template("teach/not_private.html", local=local), 403))


def _is_from_this_computer() -> bool:
    """Whether the browser is on this computer.

    A proxy here connects from here too, but its browser asked for another address or port.
    """
    if _is_proxied() or not (peer := request.remote_addr):
        return False
    port = found[1] if (found := re.search(r":(\d+)$", request.host)) else "80"
    is_our_port: bool = port == request.environ["SERVER_PORT"]
    if network.is_loopback(peer):  # The computer's own name may lead here, but no other address.
        is_by_name = is_our_port and not _ADDRESS.match(request.host)
        return is_by_name or network.is_only_this_computer(request.host_url)
    return is_our_port and (peer == services().settings.host or network.is_own_address(peer))


def _is_proxied() -> bool:
    """Whether a proxy is declared, or shows. Left to itself, nginx shows only by its HTTP/1.0."""
    return (
        services().settings.proxies > 0
        or any(name in request.headers for name in _PROXY_HEADERS)
        or request.environ["SERVER_PROTOCOL"] != "HTTP/1.1"
    )
