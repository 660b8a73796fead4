import asyncio
import threading
from wsgiref.validate import validator

import pytest

from app.hosting import bridge


def app(environ, start_response):
    start_response("201 Created", [("Content-Type", "text/plain")])
    body = environ["wsgi.input"].read(int(environ.get("CONTENT_LENGTH", 0)))
    place = "inline" if threading.current_thread() is threading.main_thread() else "thread"
    return [f"{place} {environ.get('HTTP_X_FORWARDED_FOR')} ".encode(), body]


@pytest.fixture
def call():
    served = bridge.Bridge(validator(app), is_quick="/quick".__eq__, most_bytes=99)

    def send_request(path, headers=(), chunks=()):
        scope = {"method": "POST", "raw_path": path, "query_string": b"", "headers": headers}
        scope |= {"server": None, "client": None, "scheme": "http", "http_version": "1.1"}
        waiting, sent = asyncio.Queue(), asyncio.Queue()
        for chunk, more in chunks:
            waiting.put_nowait({"type": "http.request", "body": chunk, "more_body": more})
        asyncio.run(served(scope, waiting.get, sent.put))
        return sent.get_nowait()["status"], sent.get_nowait()["body"].decode()

    return send_request


def test_the_app_gets_a_whole_body_and_a_valid_environment(call):
    chunks = [(b"ab", True), (b"c", False)]
    assert call(b"/slow", [(b"content-length", b"3")], chunks) == (201, "thread None abc")


def test_an_underscore_cannot_imitate_a_proxy_s_header(call):
    headers = [(b"x-forwarded-for", b"10.0.0.1"), (b"x_forwarded_for", b"10.6.6.6")]
    assert call(b"/quick", headers) == (201, "inline 10.0.0.1 ")


def test_an_upload_that_stalls_is_given_up(call, monkeypatch):
    monkeypatch.setattr(bridge, "UPLOAD_SECONDS", 0)
    assert call(b"/slow", [(b"content-length", b"3")], [(b"a", True)]) == (408, "")


def test_after_a_quick_request_stalls_the_next_ones_use_threads(call, monkeypatch):
    monkeypatch.setattr(bridge, "_STALL_SECONDS", -1)
    assert [call(b"/quick")[1].split()[0] for _ in range(2)] == ["inline", "thread"]
