import re
import time
from datetime import timedelta
from urllib.parse import urljoin

import pytest
from itsdangerous import TimestampSigner
from sqlalchemy import select
from werkzeug.test import Client

from app.store.tables import players
from tests.people import Teacher, Visitor

PAGES = [
    "/",
    "/play",
    "/strategy",
    "/compare",
    "/coins",
    "/host",
    "/why",
    "/join",
    "/teach",
    "/nowhere",
]
PROXIED = {
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "maths.example.org",
    "X-Forwarded-Prefix": "/doors",
}


def test_every_page_is_locked_down_and_loads_only_our_own_cached_files(visitor):
    for path in PAGES:
        headers = visitor.open(path).response.headers
        assert headers["Content-Security-Policy"].startswith("default-src 'none'")
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert (headers["X-Content-Type-Options"], headers["Cache-Control"]) == (
            "nosniff",
            "no-store",
        )
        for element in visitor.page.select("[src], link[href]"):
            url = element.get("src") or element["href"]
            assert url.startswith("/static/")
            assert "immutable" in visitor.download(url).headers["Cache-Control"]


def test_a_script_s_imports_are_cached_with_it(visitor):
    script = visitor.open("/").page.select_one("script[type=module][src$='moves.js']")["src"]
    imports = re.findall(r'from "(.+?)"', visitor.download(script).text)
    assert imports
    assert all(visitor.download(urljoin(script, it)).cache_control.immutable for it in imports)


def test_a_file_asked_for_by_another_version_is_not_kept(visitor):
    assert (
        "immutable" not in visitor.download("/static/css/base.css?v=old").headers["Cache-Control"]
    )


def test_with_reloading_on_a_file_is_served_as_it_stands(make_app, monkeypatch):
    monkeypatch.setenv("FLASK_DEBUG", "1")
    visitor = Visitor(make_app()).open("/")
    sheet = visitor.page.select_one("[rel=stylesheet]")["href"]
    assert visitor.download(sheet).cache_control.no_store


def test_looking_at_pages_stores_nothing(visitor, db):
    for path in PAGES:
        visitor.open(path)
    assert not db.all(select(players))


@pytest.mark.parametrize(
    ("base", "secure"), [("http://lan.test", False), ("https://lan.test", True)]
)
def test_the_cookie_is_secure_only_under_https(app, base, secure):
    visitor = Visitor(app, base).play("stay")
    cookie = visitor.cookie
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", secure)
    assert ("Strict-Transport-Security" in visitor.response.headers) == secure


@pytest.mark.parametrize(("proxies", "prefix"), [(0, ""), (1, "/doors")])
def test_proxy_headers_are_trusted_only_when_told_to(make_app, proxies, prefix):
    visitor = Visitor(make_app(proxies=proxies))
    visitor.open("/play").open("/play", headers=PROXIED)
    assert visitor.page.find(id="move")["action"] == f"{prefix}/play/pick"
    assert visitor.page.select_one(".door img")["src"].startswith(f"{prefix}/static/")
    assert visitor.page.select_one(".brand")["href"] == f"{prefix}/"


def test_every_post_needs_a_csrf_token_unless_an_lms_sends_it(app, teacher):
    for rule in app.url_map.iter_rules():
        if "POST" in rule.methods and not rule.endpoint.startswith(("launch.", "choose.")):
            _, path = rule.build(dict.fromkeys(rule.arguments, teacher.code))
            assert "expired" in teacher.request("POST", path).read("h1"), rule


@pytest.mark.parametrize(("seconds", "remembered"), [(3, True), (10**8, True), (-(10**8), False)])
def test_the_clock_stepping_back_loses_no_seat_and_no_class(app, monkeypatch, seconds, remembered):
    with monkeypatch.context() as then:
        then.setattr(TimestampSigner, "get_timestamp", lambda _: int(time.time()) + seconds)
        then.setattr(app, "permanent_session_lifetime", timedelta(days=36_500))
        teacher = Teacher(app).create_class()
        (student,) = teacher.students(1)
    assert (student.press("#guess-stay").status == 200) == remembered
    assert teacher.open("/teach").has(".class-list") == remembered


@pytest.mark.slow
def test_two_installations_and_another_flask_app_share_a_host(make_app, tmp_path):
    first, second = make_app(), make_app(data_dir=tmp_path / "other")
    visitor = Visitor(first).play("stay")
    visitor.on(second).open("/play").play("switch")
    visitor.client.set_cookie("session", "another app's", domain="lan.test")
    assert list(visitor.on(first).open("/play").score) == ["stay"]
    assert list(visitor.on(second).open("/play").score) == ["switch"]
    assert visitor.client.get_cookie("session", "lan.test").decoded_value == "another app's"


def test_a_cookie_of_an_earlier_release_is_found_among_namesakes_and_renamed(app, teacher):
    returning = Teacher(app)
    returning.client = Client(app, use_cookies=False)
    sent = {"Cookie": f"session=parent-domain; session={teacher.cookie.value}"}
    assert returning.open("/teach", headers=sent).has(".class-list")
    new, old = returning.response.headers.getlist("Set-Cookie")
    assert new.startswith(f"{teacher.cookie.key}=")
    assert old.startswith("session=;")
