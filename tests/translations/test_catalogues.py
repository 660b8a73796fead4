"""Every catalogue is complete, current and safe to fill in."""

import re
from collections import Counter
from functools import cache
from gettext import c2py

import pytest
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po

from app.classroom.people.enrolment import MAX_STUDENTS, nickname
from app.translations.languages import FOLDER, languages
from app.translations.update import extract

PLACEHOLDER = re.compile(r"%\((\w+)\)s")
TAG = re.compile("<[^>]*>")
in_the_source = cache(extract)
each_catalogue = pytest.mark.parametrize("code", sorted(file.stem for file in FOLDER.glob("*.po")))


@cache
def read(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file, abort_invalid=True)


def faults(message, catalogue):
    """What is wrong with one message's translations."""
    if not message.pluralizable:
        return mismatches(message.id, message.string)
    form_for, found = c2py(catalogue.plural_expr), []
    singular, plural = message.id
    for form, text in enumerate(message.string):
        numbers = {number for number in range(200) if form_for(number) == form}
        # Words can stand for one number, as Arabic's do for "two doors".
        is_worded = len(numbers) == 1 or (numbers == {0, 1} and "%(num)s" not in singular)
        found += mismatches(plural, text, optional={"num"} if is_worded else set())
    return found


def mismatches(english, text, optional=frozenset()):
    wanted, used = (set(PLACEHOLDER.findall(each)) for each in (english, text))
    bare = TAG.sub("", PLACEHOLDER.sub("", text)).replace("%%", "")
    checks = {
        "missing": text.strip(),
        "placeholders": wanted - optional <= used <= wanted,
        "tags": Counter(TAG.findall(english)) == Counter(TAG.findall(text)),
        # A message may stand in an attribute, and is filled in with the % operator.
        "stray mark": not re.search('[%"<>]', bare),
    }
    return [name for name, is_met in checks.items() if not is_met]


@each_catalogue
def test_a_catalogue_has_the_source_s_messages_and_no_others(code):
    ours, wanted = ({each.id for each in it if each.id} for it in (read(code), in_the_source()))
    assert ours == wanted, "Run: python -m app.translations.update"


@each_catalogue
def test_every_message_is_translated_with_its_placeholders_and_tags(code):
    catalogue = read(code)
    assert catalogue.num_plurals == get_plural(code).num_plurals
    assert not [message.id for message in catalogue if message.fuzzy]
    assert not {
        each.id: found for each in catalogue if each.id and (found := faults(each, catalogue))
    }


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("<b>%(door)s</b>", "placeholders"),
        ("<b>%(doors)s %(more)s</b>", "placeholders"),
        ("%(doors)s", "tags"),
        ("<b>%(doors)s</b> 5%", "stray mark"),
        ('<b>"%(doors)s"</b>', "stray mark"),
        ("", "missing"),
    ],
)
def test_a_faulty_translation_is_noticed(text, fault):
    assert fault in mismatches("<b>%(doors)s</b>", text)


@each_catalogue
def test_a_catalogue_says_who_translated_it(code):
    assert re.search("translated", read(code).header_comment, re.IGNORECASE)


def test_no_two_students_share_a_nickname_even_if_the_class_changes_language():
    names = [
        nickname(language, 1, seat + 1)
        for language in languages().values()
        for seat in range(MAX_STUDENTS)
    ]
    assert len(set(names)) == len(names)
    assert max(map(len, names)) <= 24
