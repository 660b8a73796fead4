import pytest

from tests.chance import assert_near
from tests.people import EVERY_STEP, Teacher, words


@pytest.fixture
def teacher(app):
    steps = ["predict", "play", "reveal", "strategy", "why", "vote"]
    return Teacher(app).create_class(steps=steps)


def rows(screen):
    return [
        [words(cell) for cell in row.select("th, td")] for row in screen.page.select("tbody tr")
    ]


def test_the_lesson_opens_with_doors_that_count_for_nobody(teacher):
    (student,) = teacher.students(1)
    screen = teacher.projector().pick(2)
    assert (screen.doors("chosen"), screen.doors("gold")) == ([2], [])
    screen.press("#continue").decide("switch")
    assert len(screen.doors("gold")) == 1
    assert screen.press("#continue").phase == "pick"
    assert teacher.totals().items() >= {"students": 1, "switch": {"games": 0, "wins": 0}}.items()
    assert (teacher.export("games"), len(teacher.export("students"))) == ([], 1)
    assert student.open("/play").phase == "pick"


@pytest.mark.slow
def test_every_question_has_its_picture_on_the_screen_and_on_phones(app):
    teacher = Teacher(app).create_class(steps=EVERY_STEP.names)
    (student,) = teacher.students(1)
    for slide in (slide for slide in EVERY_STEP.slides if slide.screen.macro == "asking"):
        for page in (teacher.projector(slide.name).page, student.open("/lesson").page):
            pictures = page.select(".asked, .faces")
            assert [len(picture.select(".door")) for picture in pictures] == [
                it.subject.rules.doors if hasattr(it.subject, "rules") else 0 for it in slide.asks
            ]
            assert not page.select(".door.gold")


def test_games_are_seen_to_arrive_but_not_who_won_them(teacher):
    teacher.show("play").students(2)[0].play("stay", "switch", "switch")
    screen = teacher.projector()
    assert [len(pile.select("i")) for pile in screen.page.select(".marks")] == [1, 2]
    assert "%" not in screen.read("#slide")


def test_the_students_own_strategies_are_compared_and_then_replayed(teacher):
    first, second, _ = teacher.show("strategy").students(3)
    first.submit("/strategy", strategy="WWW")
    stays = first.submit("/strategy", strategy="SSS").json()["wins"]
    first.submit("/strategy", strategy="W", doors="10")
    second.submit("/strategy", strategy="W" * 500)
    shown = {letters: won for _, letters, won in rows(teacher.projector())}
    assert set(shown) == {"SSS", "W" * 12 + "…"}
    assert shown["SSS"].endswith(f"{stays} of 3")

    replayed = rows(teacher.press("#next"))
    assert "played 1,000 times" in teacher.read("#slide h2")
    for (*_, won), games, chance in zip(replayed, (100_000, 3000), (2 / 3, 1 / 3), strict=True):
        wins, played = (int(count.replace(",", "")) for count in won.split()[1::2])
        assert played == games
        assert_near(wins, games, chance)
    assert rows(teacher.projector()) == replayed


@pytest.mark.both_databases
def test_the_finale_counts_who_is_right_and_shows_who_moved_where(teacher):
    students = teacher.students(4)
    for student, answer in zip(students, ("same", "same", "switch"), strict=False):
        student.vote("guess", answer)
    teacher.show("vote")
    for student, answer in zip(students, ("switch", "stay", "switch", "switch"), strict=True):
        student.vote("final_guess", answer).vote("transfer", "same")
    screen = teacher.projector("minds")
    assert screen.read("h2") == "Votes to switch: 1 of 3 before, 3 of 4 now"
    assert [words(move) for move in screen.page.select(".flows li")] == [
        "From “Switch” to “Switch”: 1",
        "From “No difference” to “Stay”: 1",
        "From “No difference” to “Switch”: 1",
        "From “No vote” to “Switch”: 1",
    ]
    assert ["right" in band["class"] for band in screen.page.select(".flows path")] == [
        *(True, False, True, True)
    ]
    assert "3/8" in screen.text
    teacher.post(f"/class/{teacher.code}/remove", seat=4)
    assert teacher.projector().read("h2") == "Votes to switch: 1 of 3 before, 2 now"


def invites(screen):
    return screen.has(".qr") or "Scan with" in screen.text or "Join at" in screen.text


def test_the_join_panel_shrinks_and_invites_only_those_who_can_join(teacher):
    assert "Scan with" in teacher.projector().read("aside")
    assert not teacher.press("#step-2").has("aside")
    assert teacher.code in teacher.read("header").replace(" ", "")
    join_qr = ".qr[aria-label*='/join/']"  # The connection check has one too.
    assert teacher.open(teacher.link).has(join_qr)
    assert not teacher.act("#lock").has(join_qr)
    for slide in ("play", "predict", EVERY_STEP.slides[0].name):
        assert not invites(teacher.projector(slide))


@pytest.mark.slow
def test_every_slide_of_a_rehearsal_says_so_and_shows_no_invitation_or_secret(app):
    teacher = Teacher(app).rehearse(students=3, steps=EVERY_STEP.names)
    assert not teacher.has(".qr[aria-label*='/join/']")
    for slide in EVERY_STEP.positions:
        assert "Simulated students" in teacher.projector(slide).text, slide
        assert not invites(teacher), slide
        assert teacher.link.split("/")[-1] not in teacher.url + teacher.response.text, slide
    assert teacher.press("#back").path.endswith("/projector")


@pytest.mark.parametrize("pace", ["guided", "unplugged"])
def test_the_class_is_marked_among_a_thousand_in_which_it_is_50_50(app, pace):
    screen = Teacher(app).rehearse(pace=pace, steps=["play", "reveal"]).projector("claim")
    dots = screen.page.select_one(".gaps path")["d"]
    assert dots.count("M") == 1000
    assert screen.read("#claim").startswith(
        "0 of 1,000 had a gap as big as ours, either way. So our games do"
    )
    assert float(screen.page.select_one(".ours circle")["cx"].rstrip("%")) > 80
    assert screen.projector().page.select_one(".gaps path")["d"] == dots


def test_a_few_games_are_not_said_to_rule_out_50_50(teacher):
    (student,) = teacher.students(1)
    student.play("stay")
    assert "needs some games" in teacher.projector("claim").text
    student.open("/lesson").play("switch")
    assert "could still be 50:50" in teacher.projector().read("#claim")


def test_hosted_rounds_are_sorted_into_those_with_a_choice_and_those_without(teacher):
    (student,) = teacher.show("host").students(1)
    forced = 0
    for _ in range(9):
        forced += "no choice" in student.open("/host").press('.door[aria-label$="a goat"]').read(
            "#prompt"
        )
    assert [len(pile.select("i")) for pile in teacher.projector().page.select(".marks")] == [
        9 - forced,
        forced,
    ]
