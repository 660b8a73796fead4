"""Reports as text, CSV, JSON and Gradescope's results. They are always in English."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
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


def report_json(report: Report) -> dict[str, Any]:
    parts = {"findings": report.findings, "doubts": report.doubts, "passed": report.passed}
    return {"verdict": report.verdict} | {
        part: [{"kind": it.kind, "line": it.line, "message": _message(it)} for it in remarks]
        for part, remarks in parts.items()
    }


def marks_file(rows: Sequence[Row], kind: str) -> Iterable[str]:
    """The whole class's reports."""
    if kind == "json":
        return [json.dumps([{"file": name} | report_json(it) for name, it in rows], indent=2), "\n"]
    if kind == "csv":
        headings = ("file", "verdict", "kinds", "findings", "notes")
        return Sheet("Marks", headings, map(_row_csv, rows)).as_csv()
    verdicts = Counter(report.verdict for _, report in rows)
    summary = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict)
    return [*(_row_txt(name, it, _notes(it)) for name, it in rows), f"\n{summary}\n"]


def feedback_text(rows: Sequence[Row]) -> str:
    """One student's findings, to hand back. A right program's say what was checked."""
    return "\n".join(
        _row_txt(name, it, it.passed if it.verdict is Verdict.RIGHT else _notes(it))
        for name, it in rows
    )


def gradescope_file(rows: Sequence[Row], points: int) -> Iterable[str]:
    """One student's ``results.json``. It must have a score, so an unsure one says why it is 0."""
    verdicts = {report.verdict for _, report in rows}
    test = {
        "name": "Checked against the rules and the exact odds",
        "score": points if verdicts == {Verdict.RIGHT} else 0,
        "max_score": points,
        "output": feedback_text(rows),
    }
    is_decided = verdicts in ({Verdict.RIGHT}, {Verdict.WRONG})
    note = {} if is_decided else {"output": _UNDECIDED}
    return [json.dumps(note | {"tests": [test]}, indent=2), "\n"]


def _row_csv(row: Row) -> tuple[str, ...]:
    name, report = row
    kinds = " ".join(finding.kind for finding in report.findings)
    findings, notes = (" ".join(map(_message, it)) for it in (report.findings, _notes(report)))
    return name, report.verdict, kinds, findings, notes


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
    """What a marker should read besides the findings: doubts, quoted wins and skipped files."""
    return report.doubts + [it for it in report.passed if it.quotes or it.kind == "files"]


def _message(remark: Remark) -> str:
    return " ".join(_paragraphs(remark))


def _paragraphs(remark: Remark) -> list[str]:
    with in_english():
        title, text, guess, _ = in_words(remark)
    title += "" if title.endswith((".", "?")) else "."
    given = remark.facts.get("given")
    parts = [
        f"{title} {text}".rstrip(),
        given and f"Its input: {given}.",
        *(f"Line {line}: “{quoted}”" for line, quoted in remark.quotes),
        guess and f"A guess: {guess}",
    ]
    return list(filter(None, parts))
