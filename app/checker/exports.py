"""What was found in students' programs, as text, CSV or JSON. It is always in English."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from textwrap import fill
from typing import Any, NamedTuple

from app.checker.reports import Remark, Report, Verdict
from app.checker.wording import in_words
from app.display.spreadsheets import Sheet
from app.translations.messages import in_english

_WIDTH = 80
_UNDECIDED = (
    "The checker could not decide, so this 0 is not a mark. Read its notes and submit again, "
    "or ask your teacher to mark it by hand."
)


class Row(NamedTuple):
    file: str
    report: Report


Marked = Sequence[Row]


def report_json(report: Report) -> dict[str, Any]:
    parts = {"findings": report.findings, "doubts": report.doubts, "passed": report.passed}
    return {"verdict": report.verdict} | {
        part: [{"kind": it.kind, "line": it.line, "message": _message(it)} for it in remarks]
        for part, remarks in parts.items()
    }


def marks_file(marked: Marked, kind: str) -> Iterable[str]:
    if kind == "json":
        rows = [{"file": name} | report_json(report) for name, report in marked]
        return [json.dumps(rows, indent=2), "\n"]
    return _marks_csv(marked) if kind == "csv" else _marks_txt(marked)


def _marks_csv(marked: Marked) -> Iterator[str]:
    rows = (
        (
            name,
            report.verdict,
            " ".join(finding.kind for finding in report.findings),
            " ".join(map(_message, report.findings)),
            " ".join(map(_message, _notes(report))),
        )
        for name, report in marked
    )
    return Sheet("Marks", ("file", "verdict", "kinds", "findings", "notes"), rows).as_csv()


def _marks_txt(marked: Marked) -> Iterator[str]:
    for name, report in marked:
        yield _row_txt(name, report, _notes(report))
    verdicts = Counter(report.verdict for _, report in marked)
    yield f"\n{', '.join(f'{verdicts[verdict]} {verdict}' for verdict in Verdict)}\n"


def feedback_text(marked: Marked) -> str:
    """One student's findings, to hand back. A right program's say what was checked."""
    return "\n".join(
        _row_txt(name, it, it.passed if it.verdict is Verdict.RIGHT else _notes(it))
        for name, it in marked
    )


def gradescope_file(marked: Marked, points: int) -> Iterable[str]:
    """One student's ``results.json``. It must have a score, so an unsure one says why it is 0."""
    verdicts = {report.verdict for _, report in marked}
    test = {
        "name": "Checked against the rules and the exact odds",
        "score": points if verdicts == {Verdict.RIGHT} else 0,
        "max_score": points,
        "output": feedback_text(marked),
    }
    is_decided = verdicts in ({Verdict.RIGHT}, {Verdict.WRONG})
    note = {} if is_decided else {"output": _UNDECIDED}
    return [json.dumps(note | {"tests": [test]}, indent=2), "\n"]


def _row_txt(name: str, report: Report, notes: list[Remark]) -> str:
    lines = [f"{name}: {report.verdict}"]
    for remark in report.findings + notes:
        said, *more = _paragraphs(remark)
        lines.append(_indented(f"[{remark.kind}] {said}", "  "))
        lines += [_indented(text, "    ") for text in more]
    return "\n".join(lines) + "\n"


def _indented(text: str, indent: str) -> str:
    return fill(text, _WIDTH, initial_indent=indent, subsequent_indent=f"{indent}  ")


def _notes(report: Report) -> list[Remark]:
    """What a marker should read besides the findings: doubts, and what was trusted or left."""
    return report.doubts + [it for it in report.passed if it.quotes or it.kind == "files"]


def _message(remark: Remark) -> str:
    return " ".join(_paragraphs(remark))


def _paragraphs(remark: Remark) -> list[str]:
    with in_english():
        title, seen, rule, guess = in_words(remark)
    title += "" if title.endswith((".", "?")) else "."
    given = remark.facts.get("given")
    parts = [
        " ".join(filter(None, (title, seen, rule))),
        given and f"Its input: {given}.",
        *(f"Line {line}: “{text}”" for line, text in remark.quotes),
        guess and f"A guess: {guess}",
    ]
    return list(filter(None, parts))
