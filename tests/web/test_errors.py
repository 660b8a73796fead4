from io import BytesIO

import pytest
from sqlalchemy import select
from werkzeug.test import Client

from app.store.tables import RUNS
from app.web.limits.rates import Allowance, Limit
from app.web.middleware import large_forms
from tests.people import HOST, Visitor


def assert_is_our_page(visitor, status):
    assert visitor.status == status
    assert visitor.has(".masthead")
    assert visitor.has('main a[href="/"]')


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/nowhere", 404),
        ("/coins/0123456789abcdef", 404),
        ("/strategy/%00", 404),
        ("/play/pick", 405),
    ],
)
def test_a_wrong_address_offers_a_way_on(visitor, path, status):
    assert_is_our_page(visitor.open(path), status)


def test_too_large_a_form_names_the_limit(visitor):
    assert_is_our_page(visitor.post("/strategy", strategy="S" * large_forms.MAX_BYTES), 413)
    assert "10 MB" in visitor.text


def test_only_strategies_printouts_and_gradebooks_take_more_than_256_kb(app, teacher):
    took = set()
    for rule in app.url_map.iter_rules():
        if "POST" in rule.methods:
            _, path = rule.build(dict.fromkeys(rule.arguments, teacher.code))
            if teacher.post(path, explanation="a" * 256 * 1024).status == 413:
                assert "256 KB" in teacher.response.text
            else:
                took.add(path)
    assert took == {"/strategy", "/compare", "/verify", f"/class/{teacher.code}/gradebook"}


@pytest.mark.parametrize(("padding", "status"), [(1000, 200), (300_000, 413)])
def test_a_form_of_no_stated_length_is_read_whole_or_not_at_all(visitor, padding, status):
    visitor.request(
        "POST",
        "/coins",
        {"Transfer-Encoding": "chunked"},
        data=f"csrf_token={visitor.token}&games=1&tosses=1&more={'a' * padding}",
        content_type="application/x-www-form-urlencoded",
        environ_overrides={"wsgi.input_terminated": True},
    )
    assert visitor.status == status


@pytest.mark.parametrize(
    ("method", "path"),
    [("POST", "/nowhere"), ("PUT", "/coins"), ("GET", "/"), ("HEAD", "/"), ("GET", "/?as=old")],
)
def test_a_body_that_holds_no_slot_is_never_waited_for(visitor, method, path):
    body = BytesIO(b"games=1")
    visitor.send(method, path, input_stream=body, content_type="application/x-www-form-urlencoded")
    assert body.tell() == 0


def test_an_expired_page_can_be_sent_again_as_typed(visitor):
    visitor.request("POST", "/coins", {"Origin": HOST}, data={"games": "3", "tosses": "4"})
    assert_is_our_page(visitor, 400)
    assert visitor.press("main button").json()["tosses"] == 4


def test_another_site_s_form_is_not_offered_again(visitor):
    visitor.request("POST", "/coins", {"Origin": "http://other.test"}, data={"games": "3"})
    assert_is_our_page(visitor, 400)
    assert not visitor.has("main form")


@pytest.mark.parametrize("path", ["/coins", "/nowhere", "/play/pick?as=someone"])
def test_another_site_s_form_cannot_replace_the_cookie_that_it_came_without(visitor, path):
    visitor.request("POST", path, {"Origin": "http://other.test"}, data={"games": "3"})
    assert "Set-Cookie" not in visitor.response.headers


def test_our_own_fault_is_logged_without_the_teacher_s_secret(app, teacher, monkeypatch, caplog):
    app.testing = False
    monkeypatch.setattr("app.classroom.roster.page", None)
    assert_is_our_page(teacher.open(teacher.link), 500)
    assert "GET /teach/<token>" in caplog.text
    assert teacher.link not in caplog.text


def test_one_visitor_s_flood_of_runs_does_not_stop_a_neighbour(app, visitor, services):
    services.limits.runs = Limit(Allowance(3, 1), Allowance(100, 1))
    statuses = [visitor.post("/coins", games="1", tosses="1").status for _ in range(4)]
    assert statuses == [200, 200, 200, 429]
    assert int(visitor.response.headers["Retry-After"]) > 0
    assert Visitor(app).post("/coins", games="1", tosses="1").status == 200


def test_throwing_cookies_away_does_not_escape_the_limits(app, services):
    services.limits.newcomers = Limit(Allowance(30, 1), Allowance(2, 1))
    assert [Visitor(app).post("/play/pick", door=1).status for _ in range(3)] == [200, 200, 429]
    assert Visitor(app, address="10.0.0.7").post("/play/pick", door=1).status == 200


def test_an_allowance_refills_with_time(monkeypatch):
    now = 1000
    monkeypatch.setattr("app.web.limits.rates.monotonic", lambda: now)
    allowance = Allowance(at_once=1, per_minute=2)
    allowance.spend("key")
    with pytest.raises(Exception, match="429") as refusal:
        allowance.check("key")
    assert refusal.value.retry_after == 30
    now += 30
    allowance.check("key")


def test_a_form_too_long_to_keep_is_not_offered_again_in_part(visitor):
    visitor.request("POST", "/strategy", {"Origin": HOST}, data={"strategy": '"' * 300_000})
    assert_is_our_page(visitor, 400)
    assert (visitor.has("#not-kept"), visitor.has("main form")) == (True, False)


def test_a_file_or_json_is_refused_by_every_form_with_the_cause(app, teacher):
    header = {"X-CSRFToken": teacher.token}
    for rule in app.url_map.iter_rules():
        if "POST" in rule.methods:
            _, path = rule.build(dict.fromkeys(rule.arguments, teacher.code))
            teacher.post(path, strategy=(BytesIO(b"SW"), "letters.txt"))
            assert (teacher.status, "“strategy” was sent as a file" in teacher.text) == (400, True)
            for body in ({"games": [1], "title": 2, "code": None}, [1], "SW"):
                teacher.request("POST", path, header, json=body)
                assert (teacher.status, "JSON is not read" in teacher.text) == (400, True)


@pytest.mark.parametrize("host", ["a" * 3000, "a." * 1500 + "org", "a" * 64, "a..b"], ids=len)
@pytest.mark.parametrize("header", ["HTTP_HOST", "HTTP_X_FORWARDED_HOST"])
def test_an_impossible_host_is_named(make_app, header, host):
    reply = Client(make_app(proxies=1)).get("/teach", environ_overrides={header: host})
    assert (reply.status_code, "Host header" in reply.text) == (400, True)


@pytest.mark.parametrize("path", ["/strategy", "/coins"])
def test_a_form_that_stops_short_is_not_played(visitor, db, path):
    body = f"csrf_token={visitor.token}&strategy=SW&games=1&tosses=1"
    visitor.request(
        "POST",
        path,
        data=body,
        content_type="application/x-www-form-urlencoded",
        environ_overrides={"CONTENT_LENGTH": str(len(body) + 5), "wsgi.input_terminated": True},
    )
    assert_is_our_page(visitor, 400)
    assert not any(db.all(select(table)) for table in RUNS)
