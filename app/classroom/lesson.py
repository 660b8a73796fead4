"""The lesson: seven steps, each shown as one or more slides."""

from dataclasses import dataclass
from enum import StrEnum

from app.translations import N_


class Pace(StrEnum):
    GUIDED = "guided"
    FREE = "free"


STEPS = {
    1: N_("Predict"),
    2: N_("Play"),
    3: N_("Reveal"),
    4: N_("Strategy"),
    5: N_("Why"),
    6: N_("Coins"),
    7: N_("Vote again"),
}


@dataclass(frozen=True)
class Slide:
    name: str  # Stored with each class, so renaming one needs a migration.
    step: int
    label: str  # What the teacher does here. It is written on the button that leads to it.
    activity: str | None  # The page that students use; None when they vote or watch.
    script: str

    @property
    def step_name(self) -> str:
        return STEPS[self.step]

    @property
    def position(self) -> int:
        return _ORDER.index(self.name)

    @property
    def previous(self) -> "Slide | None":
        return SLIDES[_ORDER[self.position - 1]] if self.position else None

    @property
    def next(self) -> "Slide | None":
        return SLIDES[_ORDER[self.position + 1]] if self.name != _ORDER[-1] else None

    def has_reached(self, name: str) -> bool:
        return self.position >= SLIDES[name].position


_SLIDES = (
    Slide(
        "predict",
        1,
        N_("Ask for predictions"),
        None,
        N_(
            "Tell the story: three doors, one pile of gold, two goats. You pick a door. The host, "
            "who knows where the gold is, always opens another door to show a goat, and always "
            "offers a switch. Ask everyone to vote without conferring."
        ),
    ),
    Slide(
        "split",
        1,
        N_("Show the split"),
        None,
        N_(
            "Ask one person from each camp for their reason. Do not say who is right. "
            "Then ask: how could we find out?"
        ),
    ),
    Slide(
        "play",
        2,
        N_("Start playing"),
        "play",
        N_(
            "Ask for ten games staying and ten games switching. Walk round and ask: "
            "are you sure yet? Does your neighbour's score agree with yours?"
        ),
    ),
    Slide(
        "totals",
        3,
        N_("Show the class's result"),
        None,
        N_(
            "Phones down. Read out both counts. The whisker on each bar covers the true rates that "
            "could plausibly give this result. Ask: could both bars share one true rate?"
        ),
    ),
    Slide(
        "dots",
        3,
        N_("Show one dot per student"),
        None,
        N_(
            "Ask who did at least as well by staying. What would they have concluded alone? "
            "One person's few games can mislead; the whole class's rarely do."
        ),
    ),
    Slide(
        "exact",
        3,
        N_("Show the exact answer"),
        None,
        N_(
            "Go through the three places the gold can be, and count the wins together. "
            "From here on, students' own pages show the theory too."
        ),
    ),
    Slide(
        "strategy",
        4,
        N_("Try strategies"),
        "strategy",
        N_(
            "Challenge them to find a pattern of S and W that beats always switching. Start with "
            "seven letters, then repeat it a thousand times. What happens to the dots?"
        ),
    ),
    Slide(
        "host",
        5,
        N_("Be the host"),
        "host",
        N_(
            "Everyone hosts about ten rounds. Ask: when do you get to choose a door, and when is "
            "your hand forced? When it is forced, what is behind the door you leave shut?"
        ),
    ),
    Slide(
        "sorted",
        5,
        N_("Sort our games"),
        "why",
        N_(
            "These are the class's own games. Challenge them to find an exception. Then have pairs "
            "explain to each other why there can never be one, and how often a first pick is wrong."
        ),
    ),
    Slide(
        "coin_predict",
        6,
        N_("Predict the coins"),
        None,
        N_(
            "Two coins are tossed. Two heads scores for Group A, two tails for Group B, and one of "
            "each for the Prof. Three sides, three results: is it fair? Ask for a vote."
        ),
    ),
    Slide(
        "coin_play",
        6,
        N_("Run tournaments"),
        "coins",
        N_(
            "Ask for 100 games of 1 toss each, then of 10 tosses, then of 100. "
            "Who gains from longer games, and why might that be?"
        ),
    ),
    Slide(
        "coin_exact",
        6,
        N_("Show why"),
        "coins",
        N_(
            "There are four equally likely results, not three, and two are the Prof's. It is the "
            "same trap as the doors: cases that you can name need not be equally likely."
        ),
    ),
    Slide(
        "vote",
        7,
        N_("Vote again"),
        None,
        N_(
            "Ask the first question again, and one that they have not met. "
            "No conferring, and no simulating!"
        ),
    ),
    Slide(
        "minds",
        7,
        N_("Show changed minds"),
        None,
        N_(
            "Ask someone who changed their mind what did it. Then ask someone to explain the "
            "four-door answer by counting cases."
        ),
    ),
)
SLIDES = {slide.name: slide for slide in _SLIDES}
_ORDER = list(SLIDES)
FIRST_SLIDE = _SLIDES[0]
