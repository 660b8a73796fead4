"""Sentences that a form leaves for the page it leads to. Only the latest form's are kept."""

from flask import redirect, request, session
from flask.typing import ResponseReturnValue


def redirect_with(notes: list[str], address: str) -> ResponseReturnValue:
    if notes:
        session["notes"] = [address.partition("?")[0], *notes]
    return redirect(address)


def take() -> list[str]:
    """The notes that were left for this page, once."""
    is_ours = session.get("notes", [""])[0] == request.script_root + request.path
    return list(session.pop("notes")[1:]) if is_ours else []
