"""What a page prints, its forms read. What they read in English means the same everywhere."""

from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.display import formats
from app.games.letters import read_letters
from app.reading.chances import plain_chance, read_chance
from app.reading.numbers import read_whole_number
from app.reading.own_words import strategy_words
from app.reading.tables import TableError
from app.translations.languages import ENGLISH, languages
from app.translations.messages import gettext, ngettext, set_language
from tests.pasting import likely_strategies
from tests.people import Teacher, Visitor

each_language = pytest.mark.parametrize("code", languages())


@pytest.fixture
def _speaking(code):
    set_language(languages()[code])
    yield
    set_language(ENGLISH)


speaking = pytest.mark.usefixtures("_speaking")


@speaking
@pytest.mark.parametrize(
    ("code", "number", "rate", "day"),
    [
        ("en", "1,234,567", "37.5%", "Mar 4, 2027"),
        ("es", "1.234.567", "37,5\u00a0%", "4 mar 2027"),
        ("fr", "1\u202f234\u202f567", "37,5\u00a0%", "4 mars 2027"),
        ("ar", "1,234,567", "\u206637.5%\u2069", "04\u200f/03\u200f/2027"),
    ],
)
def test_numbers_and_dates_follow_the_language(number, rate, day):
    assert formats.grouped(1234567) == number
    assert formats.percent(0.375).replace("\u202f", "\u00a0") == rate
    assert formats.day(date(2027, 3, 4)) == day


@speaking
@pytest.mark.parametrize("code", ["ar"])
def test_arabic_has_its_own_words_for_one_two_a_few_and_many():
    said = [ngettext("%(num)s student", "%(num)s students", n) for n in (1, 2, 3, 11, 100)]
    assert len({text.strip("0123456789 ") for text in said}) == 5


@speaking
@each_language
@given(st.integers(0, 10**10), st.fractions(Fraction(1, 1000), Fraction(999, 1000)))
def test_a_printed_number_can_be_typed_back(number, chance):
    assert read_whole_number(formats.grouped(number), 0, 10**10) == number
    assert read_chance(formats.percent(chance)).is_right_for(chance)


@speaking
@each_language
def test_a_number_means_what_it_does_in_english():
    for typed in ("1000", "1,000", "1 000", "1000.0", "1000.000", "1e3", "١٬٠٠٠"):
        assert read_whole_number(typed, 0, 10**6) == 1000
    for typed in ("1,5", "0.500", "2.5"):
        with pytest.raises(ValueError, match=typed):
            read_whole_number(typed, 0, 10**6)


@speaking
@each_language
def test_the_words_on_the_doors_are_read_as_letters():
    stay, switch = gettext("Stay"), gettext("Switch")
    typed = f"1. {stay}\n2. {switch.upper()}\n3. S, switch، {switch}"
    assert read_letters(typed, strategy_words()) == "SWSWW"
    assert read_letters(f"{stay} {switch} " * 20_000, strategy_words()) == "SW" * 20_000


@speaking
@each_language
def test_every_word_in_a_catalogue_s_lists_is_read_as_its_own_letter():
    words = strategy_words()
    for letter, listed in (("S", words.stay), ("W", words.switch)):
        assert all(read_letters(word, words) == letter for word in listed)


@speaking
@pytest.mark.parametrize("code", ["es"])
def test_a_list_is_read_with_spanish_words_and_keeps_its_english_meaning():
    typed = "Nombre;Estrategia\nAna;cambiar;quedarse\nquedarse, cambiar\nCambiar, SWS"
    entries = [(name, letters.beginning) for name, letters in likely_strategies(typed).entries]
    assert entries == [("Ana", "WS"), ("", "SW"), ("Cambiar", "SWS")]
    set_language(ENGLISH)
    with pytest.raises(TableError):
        likely_strategies(typed)


@speaking
@pytest.mark.parametrize(
    ("code", "typed"), [("es", "3 de 8"), ("fr", " 3 chances SUR 8"), ("ar", "٣ من ٨")]
)
def test_a_chance_in_words_becomes_a_fraction(typed):
    assert plain_chance(typed) == "3/8"


def test_the_forms_read_the_page_s_language(app):
    visitor = Visitor(app, accepts="es")
    played = visitor.submit("/strategy", strategy="quedarse, cambiar", repeat="1.000").json()
    assert (played["letters"], played["games"]) == ("SW", 2000)
    assert visitor.submit("/compare", strategies="cambiar\nquedarse").status == 200

    teacher = Teacher(app).create_class(pace="free", steps=["play"], language="fr")
    answers = {"answer_1": "3 sur 8", "answer_2": "37,5 %", "answer_3": "3 in 8"}
    teacher.students(1)[0].post("/lesson/questions", explanation="Voilà.", **answers)
    (marks,) = teacher.export("marks")
    assert [marks[name] for name in answers] == ["0.375"] * 3
