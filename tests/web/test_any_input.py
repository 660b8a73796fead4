"""Hypothesis drives every form, every URL parameter, and random sequences of moves."""

import re
from collections import Counter
from urllib.parse import quote, urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.classroom.model.classes import PACES
from app.games.hosts import HOSTS
from app.lessons import TOPICS
from app.web.replies.invitation import MARK_LENGTH
from tests.people import SEVEN_STEPS, Teacher, Visitor, totals_seen_by
from tests.processes import sweep

pytestmark = [pytest.mark.both_databases, pytest.mark.slow]

ODD = st.one_of(
    st.text(max_size=12),
    st.sampled_from(
        ["", "\0", "2147483648", "9" * 20, "9" * 400, "-1", "1e999", "²", "%", "a" * 3000]
    ),
)
SMALL = st.integers(0, 12).map(str)
ANSWER = st.sampled_from(["stay", "switch", "same", "prof"])
YES = st.sampled_from(["yes", "no"])
SENSIBLE = {
    **dict.fromkeys(["door", "round", "doors", "opened", "games", "tosses", "repeat"], SMALL),
    **dict.fromkeys(["seed", "seat", "page", "done", "tried", "since"], SMALL),
    **dict.fromkeys(["guess", "coin_guess", "final_guess", "transfer"], ANSWER),
    **dict.fromkeys(["show", "locked", "closed", "ask_names", "accept", "allow"], YES),
    **dict.fromkeys(["title", "name", "code", "password", "find", "edit", "address", "from"], ODD),
    "strategy": st.text("SW ,", max_size=9),
    "strategies": st.text('SW a:,"\t\n', max_size=20).map("S\nW\n".__add__),
    "pasted": st.lists(st.sampled_from([*'\t\n", 01:', "10\t", "Total", "Stay"])).map("".join),
    "printout": st.sampled_from(
        ["", "Game 0: A 1 (9%) B 0 (0) Prof 0 (0)\nWins: A 0 (0) B 1 (1) Prof 0 (0)"]
    ),
    **dict.fromkeys(["all_stay", "all_switch", "mixed"], st.sampled_from(["", "", "50%"])),
    "program": st.sampled_from(["", "coins", "strategy"]),
    "pasted_at": st.sampled_from(["", "1-stay_games", "100-switch_wins", "2-prof"]),
    **dict.fromkeys(["1-stay_games", "1-stay_wins", "101-switch_wins", "guess-stay"], SMALL),
    **dict.fromkeys(
        ["replacing", "offset", "level", "gold_1", "answer_1", "answer_2", "answer_3"], SMALL
    ),
    **dict.fromkeys(
        ["student_id", "explanation", "link", "length", "1-was", "confirmed", "given"], ODD
    ),
    **dict.fromkeys(["points", "after", "due_offset", "out_of", "attempt", "over"], SMALL),
    "due": st.sampled_from(["", "2027-01-08T23:59"]),
    "gradebook": st.sampled_from(["Sam", "Name,ID\nSam,1\nSam,2"]),
    **dict.fromkeys(["column-1", "column-2"], st.sampled_from(["name", "id", "pair", "letters"])),
    "lms": st.sampled_from(["", "canvas", "other"]),
    "student": st.sampled_from(["nobody", "automatic"]),
    **dict.fromkeys(["as", "follows", "copy"], st.just("")),
    "topic": st.sampled_from(list(TOPICS)),
    "stage": st.sampled_from(["", "check"]),
    "steps": st.sampled_from(["play", "coins", "vote"]),
    "phase": st.sampled_from(["pick", "reveal", "decide", "over"]),
    "once": ODD,
    "example": st.sampled_from(["", "", "S" * 10]),
    "host": st.sampled_from(list(HOSTS)),
    "slide": st.sampled_from(list(SEVEN_STEPS.positions)),
    "pace": st.sampled_from(list(PACES)),
    "format": st.sampled_from(["", "csv", "json", "txt"]),
}
# Mostly sensible, so that a request gets past the first check and reaches the odd value.
FIELDS = st.builds(
    dict.__or__,
    st.fixed_dictionaries(SENSIBLE),
    st.dictionaries(st.sampled_from(list(SENSIBLE)), ODD, max_size=8),
)


@pytest.mark.parametrize(("pace", "examples"), [("free", 3), *(sweep(it, 6) for it in PACES)])
def test_no_input_to_any_route_gives_a_500(app, pace, examples):
    user = Teacher(app).create_class(ask_names="y", pace=pace)
    checked = user.post("/verify", all_stay=0, all_switch=0, mixed=0).path
    user.join(user.code, name="Sam")
    runs = {
        "strategy": user.submit("/strategy", strategy="SW").path.split("/")[-1],
        "compare": user.submit("/compare", strategies="S\nW").path.split("/")[-1],
        "coins": user.submit("/coins", games="60", tosses="2").path.split("/")[-1],
        "verify": checked.split("/")[-1],
    }
    real = {
        "code": user.code,
        "typed": user.code,
        "token": user.link.split("/")[-1],
        "name": "play",
        "mark": "0" * MARK_LENGTH,
        "key": "0",
        "slug": "tree",
        "topic": "luck",
        "game": "1",
        **dict.fromkeys(["state", "permit"], "1"),
    }
    # These would end the user's standing, or are slow, and the permission sweep visits them.
    spared = {"control.forget", "lesson.leave", "teach.rehearsal"}
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint not in spared]

    @settings(max_examples=examples)
    @given(FIELDS, ODD)
    def check(fields, odd):
        user.post(f"/class/{user.code}/settings", closed="no")
        for rule in rules:
            known = real | {"run_id": runs.get(rule.endpoint.split(".")[0]), "filename": "x"}
            paths = {rule.build({name: known[name] for name in rule.arguments})[1]}
            if rule.arguments:
                paths.add(re.sub("<.*?>", f"{quote(odd)}x", rule.rule))
            for path in sorted(paths):
                if "POST" in rule.methods:
                    user.post(path, **fields)
                else:
                    user.open(f"{path}?{urlencode(fields)}")
                assert user.status < 500, (rule, user.text)

    check()


@pytest.mark.parametrize("topic", TOPICS)
def test_no_input_to_a_tour_practice_or_a_tree_of_your_own_gives_a_500(visitor, topic):
    visitor.open(f"/tour/{topic}").press(".ballot .button")
    names = "turn done bet flips times phase round door level left answer given"
    names += " base hit false_alarm there tries"
    values = st.one_of(SMALL, ODD, st.sampled_from(["there", "pick", "1/2", "HT" * 25]))
    paths = [f"/tour/{topic}/{stop}" for stop in ("play/1", "tree", "question", "answer")]
    paths += ["/practice", "/practice/tree", "/practice/again"]

    @settings(max_examples=15)
    @given(st.fixed_dictionaries(dict.fromkeys(names.split(), values)))
    def check(fields):
        for path in (*paths, "/tree"):
            assert visitor.open(f"{path}?{urlencode(fields)}&topic={topic}").status < 500
            assert visitor.post(path, topic=topic, **fields).status < 500

    check()


MOVES = st.lists(
    st.tuples(
        st.sampled_from(["pick", "reveal", "decide", "next", "reset", "right", "right", "right"]),
        st.integers(0, 4),
        st.sampled_from([0, 0, 0, -1, 1]),
    ),
    min_size=15,
    max_size=40,
)


@pytest.mark.parametrize("examples", [4, sweep(12)])
def test_counts_add_up_after_any_sequence_of_moves(app, examples):
    @settings(max_examples=examples)
    @given(MOVES)
    def check(moves):
        teacher = Teacher(app).create_class(pace="free")
        student = Visitor(app).join(teacher.code).open("/play")
        since_reset = Counter()
        for move, door, staleness in moves:
            before, chosen = student.phase, student.doors("chosen")
            number = int(student.page.select_one("[name=round]")["value"])
            if move == "right":
                move, door = before.replace("over", "next"), door % 3 + 1
            student.post(f"/play/{move}", door=door, round=number + staleness)
            if move == "reset" and not staleness:
                since_reset.clear()
            if (before, student.phase) == ("decide", "over"):
                game = "stay" if [door] == chosen else "switch", student.doors("gold") == [door]
                student.seen[game] += 1
                since_reset[game] += 1
            assert student.status == 200
            assert sum(games for games, _ in student.score.values()) == since_reset.total()
        assert teacher.totals().items() >= totals_seen_by(student).items()

    check()
