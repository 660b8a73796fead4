"""Reading a long URL-encoded form, such as a program sends with a million letters in it.

The standard decoder makes objects for each percent escape, which for a million lines takes
seconds and half a gigabyte.
"""

from typing import IO, Any

import flask
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge
from werkzeug.formparser import FormDataParser

_LONG = 64 * 1024
_MOST_FIELDS = 1000


class _Parser(FormDataParser):
    def parse(
        self,
        stream: IO[bytes],
        mimetype: str,
        content_length: int | None,
        options: dict[str, str] | None = None,
    ) -> tuple[IO[bytes], MultiDict[str, str], MultiDict[str, Any]]:
        if mimetype != "application/x-www-form-urlencoded" or (content_length or 0) < _LONG:
            return super().parse(stream, mimetype, content_length, options)
        fields = stream.read().split(b"&", _MOST_FIELDS)
        if len(fields) > _MOST_FIELDS:
            raise RequestEntityTooLarge
        pairs = (field.partition(b"=") for field in fields)
        form = [(_unquote(name), _unquote(value)) for name, _, value in pairs]
        return stream, self.cls(form), self.cls()


def _unquote(quoted: bytes) -> str:
    """Python's own ``\\x41`` escapes decode in one quick pass, so borrow them for ``%41``."""
    escaped = quoted.replace(b"+", b" ").replace(b"\\", b"%5C").replace(b"%", b"\\x")
    try:
        return escaped.decode("unicode_escape").encode("latin-1").decode(errors="replace")
    except UnicodeDecodeError:
        raise BadRequest("The form has a % that is not followed by two hex digits.") from None


class Request(flask.Request):
    form_data_parser_class = _Parser
