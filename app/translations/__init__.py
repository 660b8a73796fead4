"""The home of the gettext catalogues. English needs none."""


def N_(message: str) -> str:  # noqa: N802
    """Mark a message for the catalogues. Whoever shows it translates it."""
    return message
