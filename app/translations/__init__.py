"""Languages: a gettext catalogue for each, and marks for messages that are shown elsewhere."""

from typing import NamedTuple


class Counted(NamedTuple):
    """A message whose words depend on its number, ``%(num)s``."""

    singular: str
    plural: str
    num: int = 1


Nn_ = Counted  # Under this name, it marks its message for the catalogues.


def N_(message: str) -> str:  # noqa: N802
    """Mark a message for the catalogues. Whoever shows it translates it."""
    return message
