"""What /play makes of the rounds: the other choice, the strip, the theory and the race."""

import re
from itertools import cycle

import pytest

from app.games.monty_hall import Round
from app.games.rules import CLASSIC
from app.store import rounds
from tests.people import totals_seen_by, words


def having_stayed(visitor, db, *, wins, games):
    played = [Round(CLASSIC, gold=1 if number < wins else 2) for number in range(games)]
    for game in played:
        game.pick(1)
        game.host_opens([3])
        game.decide(1)
    rounds.add_finished(db, 1, played)
    return visitor.open("/play")


def test_each_ending_says_what_the_other_choice_would_have_got(visitor):
    endings = []
    choices = cycle([("stay", "Switching"), ("switch", "Staying")])
    while len(endings) <= 12 or len(set(endings)) < 4:
        choice, other = next(choices)
        won = visitor.play(choice).read("#prompt") == "you win!"
        endings.append(f"{other} would have {'lost' if won else 'won'}.")
        assert visitor.read("#story").endswith(endings[-1])
        assert visitor.has(".host.cheering" if won else ".host.sad")
        assert visitor.has(f".strip li:last-child .made.{choice}.{'gold' if won else 'goat'}")
    assert [words(item).partition(". ")[2] for item in visitor.page.select(".strip li")] == endings[
        -12:
    ]


def test_with_several_doors_to_switch_to_the_page_claims_no_sure_win(visitor):
    visitor.submit("/play/rules", doors="10", opened="1")
    while visitor.play("stay").read("#prompt") == "you win!":
        pass
    assert visitor.read("#story").endswith("Switching had a 1 in 8 chance of winning.")
    assert visitor.has(".strip li:last-child .switch.unknown")


@pytest.mark.parametrize(
    ("guess", "wins", "gap", "verdict"),
    [
        ("same", 5, "about 1 time in 24.", "good evidence that switching is better."),
        ("switch", 5, "about 1 time in 24.", "Your own rounds agree."),
        ("stay", 6, "about 1 time in 9.", "too early to tell from your rounds."),
        ("same", 10, "They are equal.", "too early to tell from your rounds."),
        (
            "stay",
            16,
            "about 1 time in 85.",
            "Keep playing, because luck matters less over many rounds.",
        ),
    ],
)
def test_the_theory_leads_and_then_answers_the_player_s_belief(
    visitor, db, guess, wins, gap, verdict
):
    having_stayed(visitor.open("/play").guess(guess), db, wins=wins, games=20)
    assert not visitor.has("#evidence")
    assert visitor.press("#theory").read("#score").startswith("The theory Your first pick is right")
    said = visitor.read("#evidence")
    assert said.startswith(
        f"Over your 20 rounds, switching would have won {20 - wins} and staying {wins}."
    )
    assert said.endswith(gap)
    assert re.fullmatch(f"You guessed .*{verdict}", visitor.read("#verdict"))


@pytest.mark.parametrize(
    ("host", "is_open"), [("classic", False), ("devil", False), ("lazy", True)]
)
def test_the_table_by_opened_door_is_folded_unless_the_host_is_lazy(visitor, host, is_open):
    visitor.submit("/play/rules", host=host).press("#theory")
    assert visitor.page.find(id="by-opened-door").has_attr("open") == is_open
    visitor.submit("/strategy", strategy="SW", host=host)
    assert visitor.page.find(id="by-opened-door").has_attr("open") == is_open


@pytest.mark.parametrize("games", [10, 100, 1000])
def test_a_race_is_marked_as_simulated_and_counts_nowhere(teacher, games):
    (student,) = teacher.show("exact").students(1)
    score = student.play("stay").reach_the_choice().score
    student.press(f'[name=games][value="{games}"]')
    assert student.read("#race h2") == f"{games:,} simulated games"
    stay, switch = (int(count.text) for count in student.page.select(".lane strong"))
    assert stay + switch == games
    assert [lane["d"].count("M") for lane in student.page.select(".lane path")] == [stay, switch]
    assert student.page.select_one("#race-why")["href"] == "/why"
    assert f"switching won {switch} and staying won {stay}." in student.read("#race")
    assert (student.phase, student.score) == ("decide", score)
    assert teacher.totals().items() >= totals_seen_by(student).items()
    assert teacher.export("students")[0]["strategy_runs"] == "0"


@pytest.mark.parametrize("headers", [{}, {"X-Regions": "yes"}])
def test_a_race_waits_until_the_class_has_seen_the_answer(teacher, headers):
    (student,) = teacher.show("play").students(1)
    assert student.open("/play/race?games=1000", headers=headers).read("h1") == "Not yet"


def test_a_race_of_any_other_length_is_refused(visitor):
    assert "10, 100, 1000" in visitor.open("/play/race?games=999999999").text
    assert visitor.status == 400
