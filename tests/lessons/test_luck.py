"""The lesson on luck."""

import re
from random import Random

import icepool
import pytest

from app.classroom.model.tickets import EQUAL_CHANCES, REMEMBERED
from app.games.runs import after_a_run, longest_run
from app.lessons.luck import TOPIC, screens, ticket
from app.lessons.luck.activities import read_flips
from app.lessons.luck.questions import LENGTH_GUESS, TREE
from app.reading.chances import read_chance
from app.translations.languages import ENGLISH
from tests.chance import assert_near
from tests.people import REGIONS, Teacher, words

SUBMIT = ".card .primary"
FAKE = "HTHHTTHTTT" * 5
LEVELS = [
    {"run": 2, "no_run": 14},
    {"run-next_heads": 1, "run-next_tails": 1, "no_run-next_heads": 7, "no_run-next_tails": 7},
    {"left": 2, "found": 1},
]


def create(app, **typed):
    return Teacher(app).create_class("luck", **typed)


@pytest.fixture
def teacher(app):
    return create(app).show("play")


def fake_and_flip(student, fake=FAKE):
    """Gives the real flips that the page shows."""
    student.press("#send", flips=fake)
    for _ in range(5):
        student.press("#flip-10")
    return student.read("#real")


def strings_on(page):
    return [words(it) for it in page.page.select(".string .flips")]


def test_it_takes_45_minutes_or_25_and_the_votes_have_computed_answers():
    assert [TOPIC.preset(it).minutes for it in ("full", "short")] == [45, 25]
    assert [it.right for it in TOPIC.questions.values()] == ["6", "same", "2"]


@pytest.mark.parametrize(
    "typed",
    [
        FAKE.lower(),
        " ".join(FAKE),
        ",\r\n".join(FAKE),
        f"\ufeff“{FAKE}”\u200b",
        FAKE.replace("H", "Ｈ"),
        " ".join("Heads" if side == "H" else "tail" for side in FAKE),
    ],
)
def test_flips_are_read_however_they_are_typed(typed):
    assert read_flips(typed) == FAKE


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "That is 0 flips. Type exactly 50."),
        (FAKE + "H", "That is 51 flips."),
        ("HT X" + FAKE, "Flip 3 is “X”"),
        ("H\0", "Flip 2 is “U+0000”"),
    ],
)
def test_other_text_is_refused_with_its_cause_and_kept(teacher, typed, message):
    (student,) = teacher.students(1)
    assert student.press("#send", flips=typed).status == 400
    assert student.read("#flips-error").startswith(message)
    assert f">{typed}</textarea>" in student.response.text


@pytest.mark.both_databases
def test_the_first_fake_stands_and_real_flips_come_after_it_and_stop_at_50(teacher):
    (student,) = teacher.students(1)
    assert student.post("", times=10).has("#send")
    student.press("#send", flips=FAKE).press("#flip-1")
    assert student.post("", flips=FAKE).status == 200
    assert "The first ones count" in student.post("", flips="H" * 50).read(".error")
    so_far = student.read("#real")
    for times in (999, "x", 10, 10, 10, 10, 10):
        student.post("", REGIONS, times=times)
    assert (len(so_far), len(student.read("#real"))) == (1, 50)
    assert [row["flips"] for row in teacher.export("games")] == [FAKE, student.read("#real")]
    assert student.read("#real").startswith(so_far)
    assert "Finished 1 of 1" in teacher.projector().text


@pytest.mark.both_databases
@pytest.mark.both_databases
def test_a_flip_that_is_sent_again_counts_once(teacher):
    (student,) = teacher.students(1)
    student.press("#send", flips=FAKE)
    seen = [student.post(student.path, times=10, so_far=n).read("#real") for n in (0, 0, 10, 0)]
    assert [len(re.findall("[HT]", it)) for it in seen] == [10, 10, 20, 20]
    assert seen[-1].startswith(seen[0])


def test_the_pair_on_the_screen_is_a_student_s_and_stays_when_others_finish(teacher):
    late, careless, first = teacher.students(3)
    late.press("#send", flips=FAKE[::-1])
    assert "The computer flipped" in teacher.projector("which").text
    fake_and_flip(careless, "H" * 50)
    real = fake_and_flip(first)
    shown = strings_on(teacher.projector())
    assert (sorted(shown), teacher.has(".in-run, .fake")) == (sorted([FAKE, real]), False)
    for _ in range(5):
        late.press("#flip-10")
    assert strings_on(teacher.projector("fake")) == shown
    assert teacher.read(".string:has(.fake) .flips") == FAKE
    assert not first.open("/lesson").has(".in-run")
    teacher.show("runs")
    assert strings_on(first.open("/lesson")) == [FAKE, real]


def test_the_slides_count_the_class_s_own_flips_pooled(teacher):
    reals = [fake_and_flip(student) for student in teacher.students(3)]
    average = sum(longest_run(it).length for it in reals) / 3
    assert teacher.projector("runs").read(".dots .real p").endswith(f"{average:.1f}")
    assert teacher.read(".dots .fake p").endswith("3.0")
    assert teacher.page.select(".dots .real path")[-1]["d"].count("M") == 3
    same, other = map(sum, zip(*(after_a_run(it, 3) for it in reals), strict=True))
    assert f"{same} of {same + other}" in teacher.projector("next_pool").read(".bar.real")
    assert "0 of 12" in teacher.read(".bar.fake")


def test_each_side_s_line_settles_on_its_own_chance(teacher):
    for side, chance in (("prof", 50), ("group_a", 25)):
        end = teacher.projector("coin_settle").page.select_one(f".plot .{side} .marker")["y1"]
        assert 100 - float(end.rstrip("%")) == pytest.approx(chance, abs=7)


def test_as_homework(app):
    (student,) = create(app, pace="free").students(1)
    assert "Not yet" in student.vote("run_guess", "4").open("/lesson/results").text
    fake_and_flip(student.open("/lesson/try/flips"))
    assert student.open("/lesson/results").has(".dots")
    assert "Not yet" in student.open("/lesson/tree").text
    student.vote("next_guess", "tails")
    for level in LEVELS:
        student.open("/lesson/tree").press(SUBMIT, **level)
    assert "independent" in student.read(".term")
    assert [len(it.select(".flips")) for it in student.page.select(".by-heads li")] == [
        1,
        4,
        6,
        4,
        1,
    ]
    student.vote("length_guess", "100")
    for tosses in (2, 100):
        assert f"{tosses} tosses per game" in student.submit("/coins").text
    assert "You predicted: 100 tosses" in student.text
    assert "4 of 6 steps done" in student.open("/lesson").text
    assert "law of large numbers" in student.open("/lesson/results").text
    assert "5 of 6 steps done" in student.open("/lesson").text


def test_with_no_devices(app):
    teacher = create(app, pace="unplugged")
    sheet = f"/class/{teacher.code}/tallies/play"
    assert "from 1 to 50" in teacher.post(sheet, pasted="0 6 5 4").text
    assert all(
        "not possible" in teacher.post(sheet, pasted=impossible).text
        for impossible in ("3 6 40 8", "3 2 0 9", "3 3 1 4", "3 8 4 4")
    )
    teacher.post(sheet, pasted="3 6 5 4\n4 7 6 7")
    assert teacher.projector("runs").read(".dots .real p").endswith("6.5")
    assert "11 of 22" in teacher.projector("next_pool").read(".bar.real")


@pytest.mark.slow
def test_the_lesson_s_other_chances_agree_with_icepool():
    coin = icepool.coin(1, 2)
    for flips, chance in screens.LARGE_NUMBERS.values["chances"].items():
        assert chance == (4 * (flips @ coin) >= 3 * flips).probability(True)
    four = icepool.tupleize(3 @ coin, coin).reroll(lambda it: it[0] < 3, depth="inf")
    assert TREE.tree.answer == four.marginals[1].probability(True)

    def winner(points):
        return icepool.Die([side for side, it in enumerate(points) if it == max(points)])

    toss = icepool.Die([icepool.Vector(it) for it in ((1, 0, 0), (0, 1, 0), (0, 0, 1), (0, 0, 1))])
    for name, tosses in (("short", 2), ("long", 100)):
        assert LENGTH_GUESS.facts[name] == (tosses @ toss).map(winner).probability(0)


def from_its_words(text, rng):
    """A question's answer as a die of True and False, and one real try at it."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if "spinner" in text:
        parts = [True] * numbers[0] + [False] * numbers[1]
        spin = icepool.Die(parts)
        after = icepool.tupleize(3 @ spin, spin).reroll(lambda it: it[0] < 3, depth="inf")
        return after.marginals[
            1
        ], lambda: it[3] if all((it := rng.choices(parts, k=4))[:3]) else None
    if "dice" in text:
        return 2 @ icepool.d6 >= numbers[
            0
        ], lambda: rng.randint(1, 6) + rng.randint(1, 6) >= numbers[0]
    born, least = numbers[0], numbers[-1]
    return born @ icepool.coin(1, 2) >= least, lambda: rng.getrandbits(born).bit_count() >= least


def test_each_marked_answer_agrees_with_icepool_and_with_playing_its_words():
    rng = Random(0)
    for problem in {it: 0 for turn in range(7) for it in ticket.first_set(None, turn)}:
        die, play = from_its_words(ENGLISH.paragraph(problem.sentences), rng)
        assert problem.exact == die.probability(True)
        tries = [it for it in (play() for _ in range(5000)) if it is not None]
        assert_near(sum(tries), len(tries), problem.exact)


@pytest.mark.parametrize(
    ("problem", "typed", "mistake"),
    [
        (ticket.spinner(3, 5), "3/8", None),
        (ticket.spinner(3, 5), "10%", ticket.RUN_MUST_END),
        (ticket.spinner(3, 5), "90%", ticket.RUN_WILL_LAST),
        (ticket.spinner(3, 5), "81/4096", ticket.WHOLE_RUN),
        (ticket.dice(10), "3/11", EQUAL_CHANCES),
        (ticket.dice(10), "4/21", ticket.ORDER_IGNORED),
        (ticket.births(5, 4), "5%", ticket.TOO_EVEN),
        (ticket.births(5, 4), "2/6", EQUAL_CHANCES),
        (ticket.births(5, 4), "5/16", REMEMBERED),
    ],
)
def test_a_wrong_answer_is_named(problem, typed, mistake):
    assert problem.mistake_in(read_chance(typed)) is mistake


def test_a_seat_keeps_its_questions_in_every_release():
    assert [str(it.exact) for it in ticket.first_set(None, 710)] == ["2/5", "1/12", "3/16"]
