import re

import pytest

from app.classroom.codes import new_code, read_code
from app.classroom.enrolment import MAX_STUDENTS
from app.classroom.nicknames import nickname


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


def test_codes_have_no_look_alikes_and_spell_nothing():
    for code in (new_code(6) for _ in range(500)):
        assert read_code(code) == code
        assert not re.search("[AEIOUY01L5S]|[A-Z]{3}", code)


@pytest.mark.parametrize("class_id", [1, 2, 999])
def test_a_full_class_has_no_namesakes(class_id):
    assert len({nickname(class_id, seat + 1) for seat in range(MAX_STUDENTS)}) == MAX_STUDENTS
