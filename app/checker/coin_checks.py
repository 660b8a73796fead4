"""Judging a coin program by its printouts. docs/mathematics.md explains the tests of luck."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import permutations, product
from math import exp, lgamma, log, sqrt
from typing import NamedTuple

from app.checker.luck_range import MOST_EXACT, LuckRange, Trials, binomial, luck_range
from app.checker.printouts import Printout, Scores, Size
from app.checker.reports import Gauge, Remark, Report, Verdict, wrong_games
from app.games.coins import SIDES, Side, toss_chance
from app.games.lazy import np

# Each size gives many ties of only one kind, so that a small bias in that kind shows.
ADVISED = (Size(games=4000, tosses=2), Size(games=4000, tosses=3))
RISK = 1 / 30_000  # That a right program fails any one of a printout's eight tests of luck.
_MOST_AT_FULL_RISK = 3  # More printouts than this share the risk of this many.
_LEAST_GAMES, _LEAST_TOSSES = 100, 2000  # With less, a usual fault could pass its test.
_MISSED = 1 / 20  # How often a slight bug in ties may pass, if there are enough ties.
_NOISE = 0.00002  # A single-precision float's error in a percentage.
_MOST_PLACES = 4
_STRETCH = 12  # So many games in a row rarely come twice by luck.
_NEARLY_ALL = 0.9
_HALF, _THIRD = Fraction(1, 2), Fraction(1, 3)
_FAIR = {side: toss_chance(side) for side in SIDES}


def verify_coins(*printouts: Printout) -> Report:
    """Judge runs of one program. The findings are those of the first run that has any."""
    risk = RISK * min(1, _MOST_AT_FULL_RISK / len(printouts))
    # Longer games come first, because they tell one cause from another better.
    runs = sorted(printouts, key=lambda it: -it.played.tosses)
    reports = [_check(printout, risk) for printout in runs]
    for verdict in (Verdict.WRONG, Verdict.UNSURE):
        for printout, report in zip(runs, reports, strict=True):
            if report.verdict is verdict:
                games, tosses = printout.asked or printout.played
                which_run = {"run_games": str(games), "run_tosses": tosses}
                return report.with_facts(**which_run) if len(runs) > 1 else report

    passed = {remark.name: remark for report in reports for remark in report.passed}
    report, leads = Report(passed=list(passed.values())), list(map(_Leads, printouts))
    if not any(map(_is_long_enough, printouts)):
        report.doubts.append(Remark("size.few_games", printouts[0].played._asdict()))
    elif not any(each.would_show_ties_to_any_side(risk) for each in leads):
        report.doubts.append(Remark("size.few_ties_of_two"))
    elif not any(each.would_show_a_three_way_bias(risk) for each in leads):
        report.doubts.append(Remark("size.few_ties_of_three"))
    else:
        report.passed.append(Remark("ties.passed", {"ties": sum(each.ties for each in leads)}))
    return report


def _check(printout: Printout, risk: float) -> Report:
    """Test one printout. A test that an earlier finding would upset is left out."""
    report, leads = Report(), _Leads(printout)
    tosses, is_long = _meant_tosses(printout), _is_long_enough(printout)

    def passes(kind: str, finding: Remark | None, *, is_proof: bool = True) -> bool:
        if finding:
            report.findings.append(finding)
        elif is_proof:
            report.passed.append(Remark(f"{kind}.passed"))
        return not finding

    if printout.asked:
        passes("inputs", _check_inputs(printout, printout.asked))
    adds_up = passes("counts", _check_counts(printout, tosses))
    passes("percent", _check_percents(printout, tosses), is_proof=adds_up)
    has_total = passes("total", _check_total(printout, leads))
    if printout.is_steady and passes("repeats", _check_repeats(printout, risk), is_proof=is_long):
        passes("coins", _check_coins(printout, risk), is_proof=is_long)
        if has_total:
            passes("ties", _check_ties(printout, leads, risk), is_proof=False)

    if not report.findings and not printout.asked and _is_nearly_advised(printout.played):
        report.doubts.append(Remark("inputs.unknown", printout.played._asdict()))
    return report


def _is_long_enough(printout: Printout) -> bool:
    games, tosses = printout.played
    return games >= _LEAST_GAMES and games * tosses >= _LEAST_TOSSES


def _is_nearly_advised(played: Size) -> bool:
    """Whether a size is an advised one that is out by one, or swapped, which may be a bug."""
    gap = min(abs(played.games - games) + abs(played.tosses - tosses) for games, tosses in ADVISED)
    return gap == 1 or played[::-1] in ADVISED


def _meant_tosses(printout: Printout) -> int:
    """The tosses that each game should have: as typed, or as the percentages or the sums show."""
    played, asked, first = printout.played, printout.asked, printout.games[0]
    if asked:
        return played.tosses if played == asked[::-1] else asked.tosses
    if sum(first.percents) < 1 or all(_fits(game, game.total) for game in printout.games):
        return played.tosses
    shown = round(100 * first.total / sum(first.percents))
    # If the sums are steady and far from this figure, the percentages are the likelier bug.
    is_likely = abs(shown - played.tosses) == 1 or not printout.is_steady
    if is_likely and all(_fits(game, shown) for game in printout.games):
        return shown
    return played.tosses


def _check_inputs(printout: Printout, asked: Size) -> Remark | None:
    if printout.played.games == asked.games:
        return None
    guess = "swapped_inputs" if printout.played == asked[::-1] else "loop_ends"
    return wrong_games(printout.played.games, asked.games, printout.games[-1].quote, guess)


def _check_counts(printout: Printout, tosses: int) -> Remark | None:
    if not tosses:
        return Remark("counts.none", quotes=(printout.games[0].quote,), guess="uneven")
    if not (faulty := [game for game in printout.games if game.total != tosses]):
        return None
    totals = [game.total for game in printout.games]
    if len(set(totals)) == 1:
        guess = "loop_ends"
    else:
        guess = "never_reset" if totals == sorted(totals) and len(faulty) > 1 else "uneven"
    facts = {"total": faulty[0].total, "tosses": tosses, "lines": len(faulty)}
    gauge = Gauge("points", faulty[0].total, tosses, tosses)
    return Remark("counts.sum", facts, (faulty[0].quote,), guess, (gauge,))


class _WrongPercent(NamedTuple):
    row: Scores
    printed: float
    part: int
    whole: int


def _check_percents(printout: Printout, tosses: int) -> Remark | None:
    """Check every percentage, but not one whose error follows from a wrong count or size."""
    played, asked = printout.played, printout.asked or printout.played
    wrong: list[_WrongPercent] = []
    for game in printout.games:
        if game.total == tosses:
            wrong += _wrong_percents(game, tosses, excused=[asked.tosses])
    wrong += _wrong_percents(printout.wins, played.games, [asked.games, printout.wins.total])
    if not wrong:
        return None
    row, printed, part, whole = wrong[0]
    lines, rate = len({each.row.line for each in wrong}), part / whole
    facts = {"printed": f"{printed:g}", "part": part, "whole": whole, "rate": rate, "lines": lines}
    guess = _percent_guess(wrong, totals={*played, *asked})
    gauge = Gauge("percent", printed / 100, rate, rate)
    return Remark("percent.wrong", facts, (row.quote,), guess, (gauge,))


@lru_cache(maxsize=1000)
def is_percent_of(printed: float, part: int, whole: int) -> bool:
    """Whether a percentage is right, rounded to any number of places or cut to one or more."""
    if not whole:
        return False
    shown = (it for it in range(_MOST_PLACES) if abs(printed - round(printed, it)) <= _NOISE)
    places = next(shown, _MOST_PLACES)
    unit, dropped = 10.0**-places, 100 * part / whole - printed
    return -unit / 2 - _NOISE <= dropped <= (unit if places else unit / 2) + _NOISE


def _fits(row: Scores, whole: int) -> bool:
    return all(map(is_percent_of, row.percents, row.counts, [whole] * len(row.counts)))


def _wrong_percents(row: Scores, whole: int, excused: list[int]) -> Iterator[_WrongPercent]:
    """A row's percentages that are not out of ``whole``, unless all fit an ``excused`` total."""
    if whole and not any(_fits(row, total) for total in (whole, *excused)):
        for printed, part in zip(row.percents, row.counts, strict=True):
            if not is_percent_of(printed, part, whole):
                yield _WrongPercent(row, printed, part, whole)


def _percent_guess(wrong: list[_WrongPercent], totals: set[int]) -> str:
    cases = {each[1:] for each in wrong}
    if all(printed in (0, 100 * part // whole) for printed, part, whole in cases):
        return "integer_division"
    if all(is_percent_of(100 * printed, part, whole) for printed, part, whole in cases):
        return "not_times_100"
    if any(all(is_percent_of(each, part, total) for each, part, _ in cases) for total in totals):
        return "wrong_total"
    return "percent_formula"


class _Leads:
    """How many of a printout's games each side led: alone, as one of two, or as one of three."""

    def __init__(self, printout: Printout) -> None:
        led: dict[int, Counter[Side]] = {1: Counter(), 2: Counter(), 3: Counter()}
        self.level = 0  # Games in which any two sides had the same points.
        for counts, games in Counter(game.counts for game in printout.games).items():
            leaders = [side for side, it in zip(SIDES, counts, strict=True) if it == max(counts)]
            led[len(leaders)].update(dict.fromkeys(leaders, games))
            self.level += games * (len(set(counts)) < len(counts))
        self.alone, self.of_two, self.of_three = led.values()
        self.alone_or_tied = self.alone + self.of_two + self.of_three
        self.ties = len(printout.games) - self.alone.total()

    def ties_won(self, side: Side, risk: float, of_three: Fraction = _THIRD) -> LuckRange:
        ties = Trials(self.of_two[side], _HALF), Trials(self.of_three[side], of_three)
        return luck_range(*ties, risk=risk)

    def fair_wins(self, side: Side, risk: float) -> LuckRange:
        return LuckRange(*(self.alone[side] + won for won in self.ties_won(side, risk)))

    def would_show_ties_to_any_side(self, risk: float) -> bool:
        """Whether these ties would expose a tie-break among all three sides, leaders or not."""
        faulty = luck_range(Trials(self.ties, _THIRD), risk=2 * _MISSED)
        return any(faulty.is_apart_from(self.ties_won(side, risk)) for side in SIDES)

    def would_show_a_three_way_bias(self, risk: float) -> bool:
        """Whether they would expose any one side getting half of the three-way ties."""
        return all(
            self.ties_won(side, 2 * _MISSED, _HALF).is_apart_from(self.ties_won(side, risk))
            for side in SIDES
        )


def _check_total(printout: Printout, leads: _Leads) -> Remark | None:
    """Check that the wins add up to the games."""
    wins, total, games = printout.wins.by_side, printout.wins.total, len(printout.games)
    if total == games:
        return None
    if wins == leads.alone:
        guess = "ties_to_nobody"
    elif wins == leads.alone_or_tied:
        guess = "ties_to_everybody"
    elif total == 1 and games > 2:
        guess = "wins_reset"
    else:
        guess = "no_winner" if total < games else "two_winners"
    facts = {"total": total, "games": games, "ties": leads.ties}
    gauge = Gauge("wins", total, games, games)
    return Remark("total.wrong", facts, (printout.wins.quote,), guess, (gauge,))


def _check_ties(printout: Printout, leads: _Leads, risk: float) -> Remark | None:
    """Check each side's wins against the games as printed, so unfair coins cannot fail it."""
    wins, alone = printout.wins.by_side, leads.alone
    fair = {side: leads.fair_wins(side, risk) for side in SIDES}
    gauges = {side: fair[side].gauge(side, wins[side]) for side in SIDES}
    if not (outside := [side for side in SIDES if not gauges[side].is_inside]):
        return None

    robbed = [side for side in outside if wins[side] < alone[side]]
    side = max(robbed or outside, key=lambda each: gauges[each].excess)
    name, guess = "ties.share", "level"
    if any(abs(wins[each] - alone[each]) > leads.level for each in SIDES):
        name, guess = "wins.wrong", "winner"
    elif robbed:
        guess = "second_place"
    elif wins[side] >= leads.alone_or_tied[side]:
        guess = "every_tie"
    facts = {"side": side, "wins": wins[side], "alone": alone[side], "fair": fair[side].usual}
    return Remark(name, facts, (printout.wins.quote,), guess, tuple(gauges.values()))


def _check_coins(printout: Printout, risk: float) -> Remark | None:
    """Check that the coins are fair. One fault can fail both tests, so the clearer is told."""
    found = filter(None, (_check_shares(printout, risk), _check_spread(printout, risk)))
    return max(found, key=lambda it: max(abs(gauge.excess) for gauge in it.gauges), default=None)


def _check_shares(printout: Printout, risk: float) -> Remark | None:
    """Check each side's points in all."""
    columns = zip(*(game.counts for game in printout.games), strict=True)
    points = dict(zip(SIDES, map(sum, columns), strict=True))
    tosses = sum(points.values())

    def gauge(side: Side, chances: dict[Side, Fraction]) -> Gauge:
        return luck_range(Trials(tosses, chances[side]), risk=risk).gauge(side, points[side])

    def explains(chances: dict[Side, Fraction]) -> bool:
        return all(gauge(side, chances).is_inside for side in SIDES)

    if explains(_FAIR):
        return None
    side = max(SIDES, key=lambda each: abs(gauge(each, _FAIR).excess))
    facts = {"side": side, "points": points[side], "fair": round(tosses * _FAIR[side])}
    guesses = (name for name, chances in _usual_mistakes() if explains(chances))
    guess = next(guesses, "flip") if points[Side.PROF] else "one_coin"
    gauges = tuple(gauge(each, _FAIR) for each in SIDES)
    return Remark("coins.share", printout.span | facts, guess=guess, gauges=gauges)


def _usual_mistakes() -> Iterator[tuple[str, dict[Side, Fraction]]]:
    """The chances that each usual mistake gives to the sides."""
    yield "three_outcomes", dict.fromkeys(SIDES, _THIRD)
    for first, second, last in permutations(SIDES):
        again = (1 - _FAIR[first]) * _FAIR[second]
        yield "flipped_again", {first: _FAIR[first], second: again, last: 1 - _FAIR[first] - again}
        yield "mixed_sides", dict(zip((first, second, last), _FAIR.values(), strict=True))


def _check_spread(printout: Printout, risk: float) -> Remark | None:
    """Count the games in which the Prof is at least one standard deviation from his mean."""
    (games, tosses), chance = printout.played, float(_FAIR[Side.PROF])
    if not 1 < tosses <= MOST_EXACT:
        return None
    is_far = abs(np.arange(tosses + 1) - tosses * chance) >= sqrt(tosses * chance * (1 - chance))
    far_chance = float(binomial(Trials(tosses, chance))[is_far].sum())
    far = int(is_far[[game.counts[SIDES.index(Side.PROF)] for game in printout.games]].sum())
    luck = luck_range(Trials(games, far_chance), risk=risk)
    if (gauge := luck.gauge("far", far)).is_inside:
        return None
    facts = printout.span | {"far": far, "fair": luck.usual}
    guess = "once_a_game" if far > luck.usual else "flip"
    return Remark("coins.spread", facts, guess=guess, gauges=(gauge,))


def _check_repeats(printout: Printout, risk: float) -> Remark | None:
    """Count the games that equal the one a fixed distance before.

    A fair game does so with at most the chance of the likeliest score. The distance is chosen by
    looking, so the risk is shared among all distances.
    """
    scores = [game.counts for game in printout.games]
    chance = _likeliest_chance(printout.played.tosses)
    # Unfair coins make a score common without any repeating, and have a finding of their own.
    if (commonest := max(Counter(scores).values()) / len(scores)) < _NEARLY_ALL:
        chance = max(chance, commonest)
    for distance in (1, _usual_distance(scores)):
        pairs = zip(printout.games[distance:], scores, strict=False)
        repeated = [game for game, earlier in pairs if game.counts == earlier]
        most = luck_range(Trials(len(scores) - distance, chance), risk=risk / len(scores)).high
        if len(repeated) > most:
            name = "repeats.next" if distance == 1 else "repeats.cycle"
            facts = {"repeated": len(repeated), "distance": distance, "most": most}
            gauge = Gauge("repeated", len(repeated), 0, most)
            return Remark(name, facts, (repeated[0].quote,), "seed", (gauge,))
    return None


def _usual_distance(scores: list[tuple[int, ...]]) -> int:
    """How many games later a stretch of games most often comes again, or 1 if none does."""
    last_seen: dict[object, int] = {}
    distances = Counter([1])
    for at in range(len(scores) - _STRETCH + 1):
        stretch = tuple(scores[at : at + _STRETCH])
        if stretch in last_seen:
            distances[at - last_seen[stretch]] += 1
        last_seen[stretch] = at
    return distances.most_common(1)[0][0]


def _likeliest_chance(tosses: int) -> float:
    """The chance of the likeliest score, which gives each side its mean to within two points."""
    chances = list(map(float, _FAIR.values()))
    near = (range(max(0, int(tosses * it) - 2), int(tosses * it) + 3) for it in chances)
    logs = (
        sum(n * log(chance) - lgamma(n + 1) for n, chance in zip(score, chances, strict=True))
        for score in product(*near)
        if sum(score) == tosses
    )
    return exp(lgamma(tosses + 1) + max(logs))
