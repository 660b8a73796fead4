from io import BytesIO
from urllib.parse import urlencode

import pytest
from sqlalchemy import select
from werkzeug.datastructures import FileStorage
from werkzeug.test import Client, encode_multipart

from app.store.tables import RUNS
from app.web.forms.tables import MOST_SHOWN
from app.web.limits.rates import Allowance, Limit
from app.web.middleware.form_intake import MAX_FORM_BYTES, MAX_UPLOAD_BYTES
from tests.people import HOST, Visitor


def url_encoded(fields):
    return urlencode(fields).encode(), "application/x-www-form-urlencoded"


def multipart(fields):
    boundary, body = encode_multipart(fields)
    return body, f"multipart/form-data; boundary={boundary}"


def send(visitor, path, encode=multipart, headers=(), environ=None, **fields):
    body, kind = encode({"csrf_token": visitor.token, **fields})
    return visitor.request(
        "POST", path, headers, data=body, content_type=kind, environ_overrides=environ
    )


def file_of(size):
    return FileStorage(BytesIO(b"a" * size), "long.txt")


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
    endpoint, _ = app.url_map.bind("lan.test").match(teacher.link)
    monkeypatch.setitem(app.view_functions, endpoint, lambda token: 1 / 0)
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


@pytest.mark.parametrize("encode", [url_encoded, multipart])
@pytest.mark.parametrize(
    ("path", "advice"),
    [
        ("/coins", "up to 1 MB. Go back and shorten it."),
        ("/strategy", "use Repeat, or play it in a terminal."),
        ("/compare", "use Repeat"),
        ("/verify", "1 MB if it is pasted. Send a long one as a file"),
        ("/class/CODE/gradebook", "10 MB as a file, or 1 MB if it is pasted."),
    ],
)
def test_more_than_a_megabyte_of_text_is_refused_with_what_to_do(visitor, encode, path, advice):
    assert_is_our_page(send(visitor, path, encode, printout="S" * (MAX_FORM_BYTES + 1)), 413)
    assert advice in visitor.text


def test_a_million_letters_fit_in_a_form(visitor):
    assert send(visitor, "/strategy", strategy="SW" * 500_000).json()["games"] == 1_000_000


@pytest.mark.parametrize("name", ["printout", "second_printout", "gradebook"])
def test_a_printout_or_a_gradebook_may_be_a_file_of_up_to_10_mb(teacher, name):
    path = f"/class/{teacher.code}/gradebook" if name == "gradebook" else "/verify"
    send(teacher, path, csrf_token="old", **{name: file_of(MAX_UPLOAD_BYTES - 1000)})
    assert teacher.read("h1") == "That page had expired"  # That check comes after reading it.
    assert send(teacher, path, **{name: file_of(MAX_UPLOAD_BYTES)}).status == 413
    assert "up to 10 MB" in teacher.text


def test_the_longest_gradebook_that_is_shown_can_be_sent_again_as_text(teacher):
    def give(notes):
        rows = (f"Student {at},{4_100_000 + at},{'é' * notes}" for at in range(100, 200))
        export = FileStorage(BytesIO("\n".join(["Who,Number,Notes", *rows]).encode()), "class.csv")
        send(teacher, f"/class/{teacher.code}/gradebook", gradebook=export)

    give(MOST_SHOWN // 200)
    assert "too long to show" in teacher.read(".problems")
    give(MOST_SHOWN // 200 - 12)
    columns = {"column-1": "name", "column-2": "id", "column-3": ""}
    assert teacher.press("form.card .primary", lms="other", **columns).status == 200
    assert "Student 199 4100199" in teacher.text


@pytest.mark.parametrize("path", ["/strategy", "/verify"])
def test_any_other_file_and_json_are_refused_with_the_cause(visitor, path):
    assert send(visitor, path, strategy=file_of(2)).status == 400
    assert "“strategy” was sent as a file" in visitor.text
    visitor.request("POST", path, {"X-CSRFToken": visitor.token}, json={"games": [1]})
    assert (visitor.status, "JSON is not read" in visitor.text) == (400, True)


@pytest.mark.parametrize("encode", [url_encoded, multipart])
@pytest.mark.parametrize(("padding", "status"), [(1000, 200), (MAX_FORM_BYTES, 413)])
def test_a_form_of_no_stated_length_is_read_whole_or_not_at_all(visitor, encode, padding, status):
    chunked = {"Transfer-Encoding": "chunked"}, {"wsgi.input_terminated": True}
    send(visitor, "/coins", encode, *chunked, games="1", tosses="1", more="a" * padding)
    assert visitor.status == status


@pytest.mark.parametrize("encode", [url_encoded, multipart])
def test_a_form_that_stops_short_is_not_played(visitor, db, encode):
    longer = {"CONTENT_LENGTH": "9999", "wsgi.input_terminated": True}
    assert_is_our_page(send(visitor, "/strategy", encode, environ=longer, strategy="SW"), 400)
    assert not any(db.all(select(table)) for table in RUNS)


@pytest.mark.parametrize("is_file", [False, True])
def test_a_form_that_the_page_cannot_hold_is_not_offered_again_in_part(teacher, is_file):
    gradebook = file_of(9) if is_file else "a" * MAX_FORM_BYTES
    path = f"/class/{teacher.code}/gradebook"
    send(teacher, path, headers={"Origin": HOST}, csrf_token="old", gradebook=gradebook)
    assert_is_our_page(teacher, 400)
    assert (teacher.has("#not-kept"), teacher.has("main form")) == (True, False)


def test_a_full_disk_is_named_for_an_upload_and_for_a_download(visitor, monkeypatch):
    class OnFullDisk(BytesIO):
        def __init__(self, *_, **__):
            super().__init__()

        def write(self, _):
            raise OSError("No space left on device")

    link = visitor.submit("/coins", games="1", tosses="1").path
    for module in ("werkzeug.formparser", "app.web.replies.downloads"):
        monkeypatch.setattr(f"{module}.SpooledTemporaryFile", OnFullDisk)
    assert "disk is full" in visitor.open(f"{link}?format=csv").text
    assert "disk is full" in send(visitor, "/verify", printout=file_of(9)).text


def test_an_impossible_host_is_named(make_app):
    client = Client(make_app(proxies=1))
    for header in ("HTTP_HOST", "HTTP_X_FORWARDED_HOST"):
        for host in ("a" * 3000, "a." * 1500 + "org", "a" * 64, "a..b"):
            reply = client.get("/teach", environ_overrides={header: host})
            assert (reply.status_code, "Host header" in reply.text) == (400, True)
