"""As little of a browser as will do: one cookie, one kept-alive connection, and redirects.

When the server has no room, it waits and asks again, as the scripts and the waiting page do.

It is written by hand because a full HTTP client takes a good part of a core from the server.
"""

import asyncio
import html
import re
from random import Random
from typing import Self
from urllib.parse import urlencode, urljoin

PATIENCE_SECONDS = 10
_BOUNDARY = "benchmark-boundary"


class StatusError(Exception):
    """The server refused. The message is its status."""


FAILURES = (StatusError, OSError, asyncio.IncompleteReadError)


def find(pattern: str, page: str) -> str:
    if not (match := re.search(pattern, page)):
        raise LookupError(f"The page lacks {pattern}")
    return html.unescape(match[1])


class Browser:
    def __init__(self, port: int, patience: float = PATIENCE_SECONDS) -> None:
        self.page = self.path = self.head = ""
        self.refusals = self.waiting_pages = 0
        self._port, self._patience, self._jitter = port, patience, Random()
        self._cookie = self._token = ""
        self._cached: set[str] = set()
        self._line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._line:
            self._line[1].close()
        self._line = None

    async def fetch(self, path: str, headers: str = "") -> str:
        return await self._until_taken("GET", path, headers)

    async def open(self, path: str) -> None:
        self.page, self.path = await self.fetch(path), path
        if "csrf_token" in self.page:
            self._token = find(r'name="csrf_token" value="([^"]+)"', self.page)

    async def post(self, path: str, headers: str = "", /, **fields: str) -> None:
        await self.send_form(path, headers, **fields)
        await self.follow_redirects()

    async def send_form(self, path: str, headers: str = "", /, **fields: str) -> None:
        fields["csrf_token"] = self._token
        kind, body = "application/x-www-form-urlencoded", ""
        if path.endswith(("/strategy", "/compare", "/gradebook")):
            kind = f"multipart/form-data; boundary={_BOUNDARY}"
            for name, value in fields.items():
                body += f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{name}"\r\n\r\n'
                body += f"{value}\r\n"
            body += f"--{_BOUNDARY}--\r\n"
        data = (body or urlencode(fields)).encode()
        headers += f"Content-Type: {kind}\r\nContent-Length: {len(data)}\r\n"
        self.page, self.path = await self._until_taken("POST", path, headers, data), path

    async def follow_redirects(self) -> None:
        while location := self.header("location"):
            self.page, self.path = await self.fetch(location), location

    async def load_static_files(self) -> dict[str, str]:
        """Those that are not yet cached, with the modules that they import. Gives each reply."""
        wanted, replies = set(re.findall(r'"(/static/[^"]+)"', self.page)), {}
        while wanted := wanted - self._cached:
            path = wanted.pop()
            content = await self.fetch(path)
            replies[path] = self.head + content
            self._cached.add(path)
            wanted |= {urljoin(path, it) for it in re.findall(r'^import .*"(.+)"', content, re.M)}
        return replies

    def header(self, name: str) -> str:
        match = re.search(f"\r\n{name}: ([^\r]*)", self.head, re.IGNORECASE)
        return match[1] if match else ""

    @property
    def status(self) -> int:
        return int(self.head[9:12])

    async def _until_taken(self, method: str, path: str, headers: str, body: bytes = b"") -> str:
        while True:
            content = await self._exchange(method, path, headers, body)
            if self.status < 400:
                return content
            if self.status != 503 or (content and 'id="by-itself"' not in content):
                raise StatusError(self.status)
            self.refusals += 1
            self.waiting_pages += bool(content)
            jitter = 1 if content else 1 + self._jitter.random()  # A page's wait has it already.
            await asyncio.sleep(int(self.header("retry-after")) * jitter)

    async def _exchange(self, method: str, path: str, headers: str = "", body: bytes = b"") -> str:
        async with asyncio.timeout(self._patience):
            if self._line and self._line[0].at_eof():
                self.__exit__()
            reader, writer = self._line or await asyncio.open_connection("127.0.0.1", self._port)
            self._line = None  # If this request is given up, its late reply must not be read.
            start = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\n"
            cookie = self._cookie and f"Cookie: {self._cookie}\r\n"
            writer.write(f"{start}{cookie}{headers}\r\n".encode() + body)
            self.head = (await reader.readuntil(b"\r\n\r\n")).decode()
            content = await reader.readexactly(int(self.header("content-length") or 0))
        self._line = reader, writer
        self._cookie = self.header("set-cookie").partition(";")[0] or self._cookie
        return content.decode(errors="replace")  # A workbook is not text.
