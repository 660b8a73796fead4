import re
from random import Random

import pytest

from app.classroom.people.codes import new_code, read_code
from app.classroom.people.enrolment import MAX_STUDENTS, nickname
from app.translations.languages import ENGLISH


@pytest.mark.parametrize(
    "typed",
    [
        *("K7M2XP", "k7m2xp", " k7m 2xp ", "K7M-2XP", "K7M–2XP", "Ｋ７Ｍ２ＸＰ", "K7MZXP"),
        *("http://10.0.0.2:8000/join/K7M2XP", "https://example.org/doors/join/k7m2xp/?from=qr#top"),
    ],
)
def test_a_code_is_read_however_it_is_typed_or_pasted(typed):
    assert read_code(typed) == "K7M2XP"


@pytest.mark.parametrize("typed", ["", "K7M2X", "K7M2X\0", "K7M2XP9", "AEIOU1"])
def test_what_cannot_be_a_code_is_not_one(typed):
    assert read_code(typed) == ""


@pytest.mark.parametrize(
    "typed",
    ["D٩K٢WP", "D९K२WP", "D9К2WР", "d9κ2wρ", "#D9K2WP", "Code: D9K2WP", "class code d9k 2wp."],
)
def test_a_code_is_read_in_any_script_and_after_a_label(typed):
    assert read_code(typed) == "D9K2WP"


def test_codes_that_are_no_longer_issued_are_still_read():
    assert [read_code(code) for code in ("FK69D8", "6D76XV")] == ["FK69D8", "6D76XV"]


def test_codes_have_no_look_alikes_and_spell_nothing():
    rng = Random(0)
    for code in (new_code(6, rng) for _ in range(2000)):
        assert read_code(code) == code
        assert not re.search("[AEIOUVY01L5S6]|[A-Z]{3}|FC?K|N99|88|CN7|W7F|7W7", code)


def test_the_join_address_is_found_in_any_case(teacher, visitor):
    assert visitor.open("/Join").path == "/join"
    assert visitor.open(f"/JOIN/{teacher.code.lower()}").read("h1") == "Join Year 9?"


@pytest.mark.parametrize("class_id", [1, 2, 999])
def test_a_full_class_has_no_namesakes(class_id):
    assert (
        len({nickname(ENGLISH, class_id, seat + 1) for seat in range(MAX_STUDENTS)}) == MAX_STUDENTS
    )
