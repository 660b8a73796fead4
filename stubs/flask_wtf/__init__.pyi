# Flask-WTF ships no types. These cover what the app uses.
from collections.abc import Mapping
from typing import Any

from flask import Blueprint, Flask
from wtforms import Form

class FlaskForm(Form):
    def validate_on_submit(self) -> bool: ...
    def __init__(self, formdata: None = ..., *, data: Mapping[str, Any] = ...) -> None: ...

class CSRFProtect:
    def init_app(self, app: Flask) -> None: ...
    def exempt(self, view: Blueprint) -> Blueprint: ...
