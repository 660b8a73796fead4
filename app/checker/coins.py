"""The whole check of a coin program: which tests apply, and whether its printouts show enough."""

from app.checker import sums
from app.checker.fairness import check_coins
from app.checker.printouts import Printout, Size
from app.checker.repeats import check_repeats
from app.checker.reports import Remark, Report, Verdict
from app.checker.wins import Leads, check_ties, check_total

# Each gives only one kind of tie, and many, so that a small bias in that kind shows.
ADVISED = (Size(games=4000, tosses=2), Size(games=4000, tosses=3))
# For each of eight tests of a printout. With more than three printouts, it is shared out.
RISK, _MOST_AT_FULL_RISK = 1 / 30_000, 3
# With less than this, a usual fault could pass its test.
_LEAST_GAMES, _LEAST_TOSSES = 100, 2000


def verify_coins(*printouts: Printout) -> Report:
    """Judge runs of one program. The findings are those of the first run that has any."""
    risk = RISK * min(1, _MOST_AT_FULL_RISK / len(printouts))
    # Longer games come first, because they tell one cause from another better.
    runs = sorted(printouts, key=lambda it: -sums.played_size(it).tosses)
    reports = [_check(printout, risk) for printout in runs]
    for verdict in (Verdict.WRONG, Verdict.UNSURE):
        for printout, report in zip(runs, reports, strict=True):
            if report.verdict is verdict:
                return report.with_facts(_which_run(printout) if len(runs) > 1 else {})

    passed = {remark.name: remark for report in reports for remark in report.passed}
    report, leads = Report(passed=list(passed.values())), list(map(Leads, printouts))
    if not any(map(_has_games, printouts)):
        report.doubts.append(Remark("size.few_games", sums.played_size(printouts[0])._asdict()))
    elif not any(each.would_show_a_side_behind(risk) for each in leads):
        report.doubts.append(Remark("size.few_ties_of_two"))
    elif not any(each.would_show_a_favourite_of_three(risk) for each in leads):
        report.doubts.append(Remark("size.few_ties_of_three"))
    else:
        report.passed.append(Remark("ties.passed", {"ties": sum(map(Leads.ties, leads))}))
    return report


def _check(printout: Printout, risk: float) -> Report:
    """One bug is one finding, so a test is left out when an earlier finding would upset it."""
    report, leads = Report(), Leads(printout)
    tosses, has_games = sums.meant_tosses(printout), _has_games(printout)

    def passes(kind: str, finding: Remark | None, *, is_proof: bool = True) -> bool:
        if finding:
            report.findings.append(finding)
        elif is_proof:
            report.passed.append(Remark(f"{kind}.passed"))
        return not finding

    if printout.asked:
        passes("inputs", sums.check_inputs(printout, printout.asked))
    adds_up = passes("counts", sums.check_counts(printout, tosses))
    passes("percent", sums.check_percents(printout, tosses), is_proof=adds_up)
    has_total = passes("total", check_total(printout, leads))

    if sums.is_steady(printout) and passes(
        "repeats", check_repeats(printout, risk), is_proof=has_games
    ):
        passes("coins", check_coins(printout, risk), is_proof=has_games)
        if has_total:
            passes("ties", check_ties(printout, leads, risk), is_proof=False)

    played = sums.played_size(printout)
    if not report.findings and not printout.asked and _is_nearly_advised(played):
        report.doubts.append(Remark("inputs.unknown", played._asdict()))
    return report


def _which_run(printout: Printout) -> dict[str, str | int]:
    games, tosses = printout.asked or sums.played_size(printout)
    return {"run_games": str(games), "run_tosses": tosses}


def _has_games(printout: Printout) -> bool:
    games, tosses = sums.played_size(printout)
    return games >= _LEAST_GAMES and games * tosses >= _LEAST_TOSSES


def _is_nearly_advised(played: Size) -> bool:
    """Without the typed answers, such a size may be a bug or a choice."""
    gap = min(abs(played.games - games) + abs(played.tosses - tosses) for games, tosses in ADVISED)
    return gap == 1 or played[::-1] in ADVISED
