"""Where other devices can reach this server. Nothing here contacts another host."""

from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from app.settings import Settings

EVERY_INTERFACE = "0.0.0.0"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "tun", "wg")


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


def shared_urls(settings: Settings, seen_at: str | None = None) -> list[str]:
    """Addresses to give to students, the likeliest first.

    ``seen_at`` is the address at which the teacher's own browser reached the server.
    """
    if settings.public_url:
        return [settings.public_url.rstrip("/")]
    hosts = _interface_addresses() if settings.host == EVERY_INTERFACE else [settings.host]
    urls = [seen_at, *(url_of(host, settings.port) for host in hosts)]
    return [url for url in dict.fromkeys(urls) if url and not is_only_this_computer(url)]


def _interface_addresses() -> list[str]:
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for entry in adapter.ips:
            if entry.is_IPv4:
                address = IPv4Address(entry.ip)
                ranked.append((address.is_link_local, virtual, not address.is_private, address))
    return [str(address) for *_, address in sorted(ranked)]
