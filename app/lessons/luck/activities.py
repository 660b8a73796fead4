"""What students do in this lesson: type 50 flips that should look random, and flip 50 real ones."""

import re
from collections.abc import Mapping
from functools import lru_cache, partial
from random import Random
from typing import Any, NamedTuple

from app.classroom.model.activities import Column, Goal
from app.classroom.model.trials import Experiment, Playing
from app.games.characters import plain_text
from app.games.runs import HEADS, SIDES, TAILS, after_a_run, flip, longest_run
from app.reading.numbers import read_position
from app.reading.tallies import Counts
from app.store import answers, class_results, measures
from app.store.database import Database
from app.store.measures import Done, Measure
from app.translations import N_
from app.translations.messages import gettext, ngettext

LENGTH = 50
RUN = 3  # The flips that are counted are those after so many of one side.
FAKE, REAL = "fake_flips", "real_flips"  # Each string is stored as an answer with this name.
_MOST_AT_ONCE = 10
# How often a simulated student changes side after a run of 1, 2, 3 or more. These are made up.
_URGES = (0.5, 0.7, 0.8)


class Strings(NamedTuple):
    fake: str
    real: str

    @classmethod
    def simulate(cls, rng: Random) -> "Strings":
        fake, run = rng.choice(SIDES), 1
        while len(fake) < LENGTH:
            changes = rng.random() < _URGES[min(run, len(_URGES)) - 1]
            fake += HEADS if (fake[-1] == HEADS) != changes else TAILS
            run = 1 if changes else run + 1
        return cls(fake, flip(LENGTH, rng))

    @classmethod
    def of_player(cls, db: Database, player_id: int) -> "Strings":
        """What they have so far."""
        given = answers.of_player(db, player_id)
        return cls(*((given[it].given or "") if it in given else "" for it in (FAKE, REAL)))


@lru_cache(maxsize=10_000)
def _tally(strings: Strings) -> Counts:
    """What a pair would write on its sheet, and what follows a run in the fake."""
    counts = {f"{kind}_run": longest_run(it).length for kind, it in strings._asdict().items()}
    counts["same"], counts["other"] = after_a_run(strings.real, RUN)
    counts["fake_same"], counts["fake_other"] = after_a_run(strings.fake, RUN)
    return counts


def read_flips(typed: str) -> str:
    """Typed or pasted flips as H and T, or a ``ValueError`` that says what is wrong."""
    text = re.sub("HEADS?", HEADS, re.sub("TAILS?", TAILS, plain_text(typed).upper()))
    flips = re.sub(r"""[\s,;،.\-–"'“”]""", "", text)
    if wrong := re.search("[^HT]", flips):
        character = wrong[0] if wrong[0].isprintable() else f"U+{ord(wrong[0]):04X}"
        raise ValueError(
            gettext(
                "Flip %(number)s is “%(character)s”, which is not heads or tails.",
                number=wrong.start() + 1,
                character=character,
            )
        )
    if len(flips) != LENGTH:
        raise ValueError(
            ngettext(
                "That is %(num)s flip. Type exactly %(wanted)s.",
                "That is %(num)s flips. Type exactly %(wanted)s.",
                len(flips),
                wanted=LENGTH,
            )
        )
    return flips


class Flips(Experiment):
    """A fake string, and then a real one. The first of each stands."""

    slug, template = "flips", "lessons/luck/flips.html"
    story = N_("Can you fake luck?")
    also_needs = N_("Each pair also needs two coins.")
    first_answer = FAKE
    tally_headings = {
        "fake_run": N_("Longest fake run"),
        "real_run": N_("Longest real run"),
        "same": N_("After three: the same side"),
        "other": N_("After three: the other side"),
    }

    @property
    def exported(self) -> dict[str, Measure]:
        return {name: measures.length_of(name) for name in (FAKE, REAL)}

    @property
    def columns(self) -> list[Column]:
        def count(name: str, done: Done) -> str:
            return str(done[self.exported[name]])

        headings = {FAKE: N_("Fake flips"), REAL: N_("Real flips")}
        return [Column(name, heading, partial(count, name)) for name, heading in headings.items()]

    def goals(self, times: int) -> list[Goal]:
        words = {FAKE: N_("%(done)s of %(num)s typed"), REAL: N_("%(done)s of %(num)s flipped")}

        def say(name: str, done: int) -> str:
            return gettext(words[name], done=done, num=times)

        return [Goal(name, self.exported[name], times, partial(say, name)) for name in words]

    def summary(self, done: Done) -> str:
        return " · ".join(goal.words(done[goal.measure]) for goal in self.goals(LENGTH))

    def show(self, at: Playing, asked: Mapping[str, str]) -> dict[str, Any]:
        strings = Strings.of_player(at.db, at.player.id)
        return {"strings": strings, "length": LENGTH, "typed": asked.get("flips", "")}

    def move(self, at: Playing, sent: Mapping[str, str]) -> dict[str, str]:
        if "flips" in sent:
            fake = read_flips(sent["flips"])
            answers.give(at.db, at.player.id, {FAKE: fake})
            if Strings.of_player(at.db, at.player.id).fake != fake:
                raise ValueError(
                    gettext("You have already sent other flips. The first ones count.")
                )
        elif (strings := Strings.of_player(at.db, at.player.id)).fake:
            so_far = len(strings.real)
            times = min(read_position(sent.get("times")), _MOST_AT_ONCE, LENGTH - so_far)
            if times and sent.get("so_far", str(so_far)) == str(so_far):
                answers.extend(at.db, at.player.id, REAL, strings.real, flip(times, at.rng))
        return {}

    def start_again(self, at: Playing) -> None:
        for name in (FAKE, REAL):
            answers.take_back(at.db, at.player.id, name)

    def finished(self, db: Database, class_id: int) -> list[Strings]:
        """The strings of those who have both, in the order that they finished."""
        given = class_results.answers_in_order(db, class_id, FAKE, REAL)
        return [Strings(it[FAKE], it[REAL]) for it in given if len(it.get(REAL, "")) == LENGTH]

    def counts_by_student(self, db: Database, class_id: int) -> list[Counts]:
        return list(map(_tally, self.finished(db, class_id)))

    def check_tally(self, counts: Counts) -> None:
        super().check_tally(counts)
        if any(counts.values()) and not all(
            1 <= counts[it] <= LENGTH for it in ("fake_run", "real_run")
        ):
            raise ValueError(gettext("A longest run is from 1 to %(most)s.", most=LENGTH))
        past_three, after = counts["real_run"] - RUN, counts["same"] + counts["other"]
        is_possible = counts["same"] >= past_three and (past_three > 0 or not counts["same"])
        if not is_possible or after > (LENGTH - RUN if past_three >= 0 else 0):
            raise ValueError(
                gettext(
                    "The last two counts are not possible with a longest real run of %(length)s. "
                    "Count them again.",
                    length=counts["real_run"],
                )
            )

    def simulate(self, db: Database, player_id: int, times: int, rng: Random) -> None:
        answers.give(db, player_id, dict(zip((FAKE, REAL), Strings.simulate(rng), strict=True)))

    def simulate_pair(self, times: int, rng: Random) -> Counts:
        counts = _tally(Strings.simulate(rng))
        return {name: counts[name] for name in self.tally_headings}


FLIPS = Flips()
