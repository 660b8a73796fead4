"""Brings the catalogues up to date, or starts one: `python -m app.translations.update [CODE]`.

It reads the source, so it runs in a checkout.
"""

from pathlib import Path

import click
from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from app.translations import languages

_CHECKOUT = Path(__file__).parent.parent.parent
_KEYWORDS = DEFAULT_KEYWORDS | {"lazy_gettext": None, "Nn_": (1, 2)}
_METHODS = {"app": ("**.py", "python"), "templates": ("**.html", "jinja2")}
_JINJA = {"newstyle_gettext": "true", "silent": "false", "trimmed": "true"}


def extract() -> Catalog:
    """Every message in the source."""
    found = Catalog()
    for folder, method in _METHODS.items():
        messages = extract_from_dir(
            _CHECKOUT / folder,
            [method],
            options_map={"**.html": _JINJA},
            keywords=_KEYWORDS,
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        )
        for file, line, message, comments, _ in messages:
            place = Path(folder, file).as_posix(), line
            found.add(message, locations=[place], auto_comments=comments)
    return found


def update(file: Path, messages: Catalog) -> None:
    """Update a catalogue. A message whose English has changed is marked fuzzy, and not used."""
    if file.exists():
        with file.open("rb") as old:
            catalogue = read_po(old)
    else:
        catalogue = _empty(file.stem)
    catalogue.update(messages, update_creation_date=False)
    with file.open("wb") as new:
        write_po(new, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def _empty(code: str) -> Catalog:
    try:
        name = languages.Language(code).locale.english_name
    except (ValueError, UnknownLocaleError):
        raise click.BadParameter(f"{code} is not a language code, like de or pt_BR.") from None
    heading = f"# Switch or Stay in {name}.\n# Say here who translated it, and list its terms."
    catalogue = Catalog(code, header_comment=heading, project="Switch or Stay", fuzzy=False)
    catalogue.msgid_bugs_address = catalogue.last_translator = catalogue.language_team = ""
    return catalogue


@click.command()
@click.argument("code", required=False)
def main(code: str | None) -> None:
    """Update every catalogue, or update or start the one for CODE."""
    messages, folder = extract(), languages.FOLDER
    for file in [folder / f"{code}.po"] if code else languages.catalogue_files():
        update(file, messages)
        click.echo(f"Wrote {file}")


if __name__ == "__main__":
    main()
