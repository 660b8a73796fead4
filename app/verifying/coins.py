"""The whole check of a coin printout: which tests apply, and whether it shows enough."""

from app.reading.printouts import Printout, Size
from app.verifying import sums
from app.verifying.fairness import check_coins
from app.verifying.repeats import check_repeats
from app.verifying.reports import Remark, Report
from app.verifying.wins import Leads, check_ties, check_total

ADVISED = Size(games=1000, tosses=6)  # The fewest tosses that give every kind of tie.
# Each gives only one kind of tie, and many, so that a small bias in that kind shows.
HARDER_SIZES = (Size(games=4000, tosses=2), Size(games=4000, tosses=3))
# For each of eight tests. Three printouts together then stay under 1 false alarm in 1,000.
RISK = 1 / 30_000
# With less than this, a usual fault could pass its test.
_LEAST_GAMES, _LEAST_TOSSES, _LEAST_TIES, _LEAST_OF_A_KIND = 100, 2000, 60, 20


def verify_coins(printout: Printout) -> Report:
    """One bug is one finding, so a test is left out when an earlier finding would upset it."""
    report, leads = Report(), Leads(printout)
    played, tosses = sums.played_size(printout), sums.meant_tosses(printout)

    def passes(kind: str, finding: Remark | None, *, is_proof: bool = True) -> bool:
        if finding:
            report.findings.append(finding)
        elif is_proof:
            report.passed.append(Remark(f"{kind}.passed", played._asdict()))
        return not finding

    if printout.asked:
        passes("inputs", sums.check_inputs(printout, printout.asked))
    adds_up = passes("counts", sums.check_counts(printout, tosses))
    passes("percent", sums.check_percents(printout, tosses), is_proof=adds_up)
    has_total = passes("total", check_total(printout, leads))

    has_games = played.games >= _LEAST_GAMES and played.games * played.tosses >= _LEAST_TOSSES
    has_ties = leads.ties() >= _LEAST_TIES
    if sums.is_steady(printout) and passes(
        "repeats", check_repeats(printout, RISK), is_proof=has_games
    ):
        passes("coins", check_coins(printout, RISK), is_proof=has_games)
        if has_total and passes("ties", check_ties(printout, leads, RISK), is_proof=False):
            report.passed += _ties_seen(leads) if has_ties else []

    if not report.findings and (doubt := _doubt(printout, has_games, has_ties)):
        report.doubts.append(Remark(doubt, played._asdict() | {"ties": leads.ties()}))
    return report


def _ties_seen(leads: Leads) -> list[Remark]:
    name = "ties.passed"
    if leads.shared_by(3) < _LEAST_OF_A_KIND:
        name = "ties.passed_for_two"
    elif leads.shared_by(2) < _LEAST_OF_A_KIND:
        name = "ties.passed_for_three"
    return [Remark(name, {"ties": leads.ties()})]


def _doubt(printout: Printout, has_games: bool, has_ties: bool) -> str | None:
    """Without the typed answers, a size that is nearly the advised one may be a bug or a choice."""
    played = sums.played_size(printout)
    gap = abs(played.games - ADVISED.games) + abs(played.tosses - ADVISED.tosses)
    if not printout.asked and (gap == 1 or played == ADVISED[::-1]):
        return "inputs.unknown"
    if not has_games:
        return "size.few_games"
    return None if has_ties else "size.few_ties"
