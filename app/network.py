"""Where other devices can reach this server. Nothing here contacts another host."""

import re
import socket
import sys
from enum import IntEnum, auto
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from app.settings import Settings

EVERY_INTERFACE = "0.0.0.0"

_IPV4_IN_IPV6 = "::ffff:"
_LOCAL_DOMAINS = (".local", ".localhost", ".localdomain", ".lan", ".home", ".arpa", ".internal")
_WIRELESS = re.compile(r"^(wl|en0 )|wi-?fi|wlan|wireless|802\.11", re.IGNORECASE)
_WIRED = re.compile(r"^(en|eth)|ethernet", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|ipsec|ppp|tap|u?tun|vbox|veth|virbr|vmnet|vnic|wg|zt)"
    r"|bluetooth|tailscale|tap-windows|tunnel|virtual|vmware|vpn|wireguard|zerotier|zscaler",
    re.IGNORECASE,
)


class _Kind(IntEnum):
    """Adapters, with the likeliest to share a network with phones first."""

    WIRELESS = auto()
    WIRED = auto()
    UNKNOWN = auto()
    VIRTUAL = auto()


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def local_url(settings: Settings) -> str:
    host = "127.0.0.1" if settings.host == EVERY_INTERFACE else settings.host
    return url_of(host, settings.port)


def is_only_this_computer(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or "localhost"
        if host == "localhost" or host.endswith(".localhost"):
            return True
        address = ip_address(host)
    except ValueError:
        return False
    return address.is_loopback or address.is_unspecified


def is_reachable_from_home(settings: Settings, url: str) -> bool:
    """Whether an address looks like a server's on the internet, and not a laptop's on Wi-Fi."""
    try:
        host = urlsplit(url).hostname or ""
    except ValueError:
        return False
    try:
        # A campus may give a laptop a public address, behind a firewall.
        return ip_address(host).is_global and bool(settings.public_url or settings.proxies)
    except ValueError:
        return "." in host and not host.endswith(_LOCAL_DOMAINS)


def is_loopback(address: str) -> bool:
    return is_only_this_computer(url_of(address.removeprefix(_IPV4_IN_IPV6), 0))


def is_own_address(address: str) -> bool:
    return is_loopback(address) or address.removeprefix(_IPV4_IN_IPV6) in _interface_addresses()


def may_teach_at(settings: Settings, url: str) -> bool:
    """Whether the teacher's pages open at this address on other devices."""
    return settings.trust_network or url.startswith("https:")


def shared_urls(settings: Settings, seen_at: str | None = None) -> list[str]:
    """Addresses to give to students, the likeliest first.

    ``seen_at`` is the address at which the teacher's own browser reached the server.
    """
    if settings.public_url:
        return [settings.public_url.rstrip("/")]
    hosts = _interface_addresses() if settings.host == EVERY_INTERFACE else [settings.host]
    # Behind a proxy, and in a container above all, this machine's own addresses lead nowhere.
    urls = [seen_at, *(url_of(host, settings.port) for host in hosts if not settings.proxies)]
    return [url for url in dict.fromkeys(urls) if url and not is_only_this_computer(url)]


def _interface_addresses() -> list[str]:
    """This machine's addresses, best first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            if entry.is_IPv4 and _is_on_a_network(address := IPv4Address(entry.ip)):
                # Windows has two names for an adapter: its maker's, and one like "Wi-Fi 2".
                kind = _kind(f"{adapter.nice_name} {entry.nice_name}", entry.network_prefix)
                ranked.append((kind, not address.is_private, address))
    return [str(address) for *_, address in sorted(ranked)]


def _is_on_a_network(address: IPv4Address) -> bool:
    """Whether an address is in use, unlike a 169.254 or that of a disconnected adapter.

    Windows still lists such an adapter's last address, but will not bind it.
    """
    if sys.platform == "win32":
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            try:
                probe.bind((str(address), 0))
            except OSError:
                return False
    return not address.is_link_local


def _kind(names: str, prefix_bits: int) -> _Kind:
    # A network with room for two machines at most is a tunnel, whatever it is called.
    if _VIRTUAL.search(names) or prefix_bits >= 30:
        return _Kind.VIRTUAL
    if _WIRELESS.search(names):
        return _Kind.WIRELESS
    return _Kind.WIRED if _WIRED.search(names) else _Kind.UNKNOWN
