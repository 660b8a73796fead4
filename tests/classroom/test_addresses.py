"""The address that students are given."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from ifaddr import IP, Adapter

from app.network import is_reachable_from_home, shared_urls
from app.settings import Settings
from tests.people import Teacher

LOCAL = "http://localhost:8000"


def join_link(teacher):
    return teacher.projector().page.select_one(".qr")["aria-label"].removeprefix("QR code for ")


def test_localhost_is_never_given_out_silently(app):
    teacher = Teacher(app, LOCAL).create_class()
    for page in ("/teach", teacher.link, f"/class/{teacher.code}/projector"):
        assert "--lan" in teacher.open(page).read(".notice:not(#not-from-home)")
        assert not teacher.has(".qr")


@pytest.mark.both_databases
def test_the_teacher_can_choose_among_this_machine_s_addresses(app, services, adapters):
    services.settings = replace(services.settings, host="0.0.0.0")
    teacher = Teacher(app, LOCAL).create_class()
    assert join_link(teacher) == f"http://192.168.1.20:8000/join/{teacher.code}"
    assert join_link(teacher.act("#address-1")).startswith("http://172.17.0.1:8000/")
    del adapters["docker0"]
    assert join_link(teacher).startswith("http://192.168.1.20:8000/")


@pytest.mark.usefixtures("adapters")
def test_the_public_url_overrides_them(app, services):
    services.settings = replace(
        services.settings, host="0.0.0.0", public_url="https://example.org/doors/"
    )
    teacher = Teacher(app, LOCAL).create_class()
    assert join_link(teacher) == f"https://example.org/doors/join/{teacher.code}"


def offered(monkeypatch, *adapters):
    found = [
        Adapter(maker_s, maker_s, [IP(address, bits, own or maker_s)])
        for maker_s, own, address, bits in adapters
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    return [url[7:-5] for url in shared_urls(Settings(host="0.0.0.0"))]


@pytest.mark.parametrize("address", ["192.168.200.20", "130.88.4.20"])  # Campuses have public ones.
@pytest.mark.parametrize(
    "real",
    [
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi"),
        ("Qualcomm Atheros QCA9377", "WLAN"),
        ("Realtek PCIe GbE Family Controller", "Ethernet"),
        ("en0", None),
        ("en7", None),
        ("wlp3s0", None),
    ],
)
def test_a_real_adapter_beats_every_tunnel_and_virtual_machine(monkeypatch, real, address):
    on_windows = [
        "TAP-Windows Adapter V9",
        "Zscaler Network Adapter 1.0.2.0",
        "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter",
        "Hyper-V Virtual Ethernet Adapter",
        "Microsoft Wi-Fi Direct Virtual Adapter",
    ]
    elsewhere = ["bridge100", "vnic0", "ppp0", "ipsec0", "utun4", "docker0", "never-heard-of0"]
    others = [(name, "Ethernet 2") for name in on_windows] + [(name, None) for name in elsewhere]
    rivals = [(*names, f"10.0.{at}.2", 24) for at, names in enumerate(others)]
    rivals.append(("Some Maker's Adapter", "Ethernet 3", "10.1.0.2", 32))
    first, *rest = offered(monkeypatch, *rivals, (*real, address, 22))
    assert (first, len(rest)) == (address, len(rivals))


def test_wi_fi_beats_a_cable(monkeypatch):
    both = ("eth0", None, "10.0.0.2", 24), ("wlan0", None, "192.168.1.2", 24)
    assert offered(monkeypatch, *both) == ["192.168.1.2", "10.0.0.2"]


def test_an_address_that_no_network_gave_is_not_offered(monkeypatch):
    assert (
        offered(monkeypatch, ("lo0", None, "127.0.0.1", 8), ("en0", None, "169.254.7.9", 16)) == []
    )


def test_windows_does_not_offer_a_disconnected_adapter_s_last_address(monkeypatch):
    monkeypatch.setattr("app.network.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("app.network.is_only_this_computer", lambda _: False)
    gone, in_use = ("Intel", "Wi-Fi", "192.0.2.7", 24), ("Realtek", "Ethernet", "127.0.0.1", 8)
    assert offered(monkeypatch, gone, in_use) == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("url", "settings", "is_reachable"),
    [
        ("https://doors.example.org", {}, True),
        ("http://8.8.8.8", {"public_url": "http://8.8.8.8"}, True),
        ("http://8.8.8.8:8000", {}, False),
        ("http://10.0.0.5", {"public_url": "http://10.0.0.5"}, False),
        *((url, {}, False) for url in (LOCAL, "http://192.168.1.20", "http://ms-lee.local")),
    ],
)
def test_only_a_server_s_address_reaches_homes(url, settings, is_reachable):
    assert is_reachable_from_home(Settings(**settings), url) == is_reachable


@pytest.mark.usefixtures("adapters")
@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
def test_a_laptop_says_before_homework_is_set_that_homes_cannot_reach_it(app, services, host):
    services.settings = replace(services.settings, host=host)
    teacher = Teacher(app, LOCAL)
    assert "docs/hosting.md" in teacher.open("/teach").read("#for-homework #not-from-home")
    assert teacher.create_class().open(f"/class/{teacher.code}/pace").has("#not-from-home")
    assert len(teacher.create_class(pace="free").page.select("#not-from-home")) == 1
    assert "--lan" not in teacher.text


def test_a_server_does_not_warn_against_homework(app):
    teacher = Teacher(app, "https://doors.example.org")
    assert not teacher.open("/teach").has("#not-from-home")
    assert not teacher.create_class(pace="free").has("#not-from-home")


@pytest.mark.usefixtures("adapters")
def test_behind_a_proxy_only_its_address_is_offered():
    settings = Settings(host="0.0.0.0", proxies=1)
    assert shared_urls(settings, "https://doors.example.org") == ["https://doors.example.org"]
