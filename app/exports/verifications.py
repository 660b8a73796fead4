"""What was found in students' programs, as text, CSV or JSON. It is always in English."""

from typing import Any

from app.translations.messages import in_english
from app.verifying.reports import Remark, Report
from app.verifying.wording import in_words


def report_json(report: Report) -> dict[str, Any]:
    parts = {"findings": report.findings, "doubts": report.doubts, "passed": report.passed}
    return {"verdict": report.verdict} | {
        part: [{"kind": it.kind, "line": it.line, "message": _message(it)} for it in remarks]
        for part, remarks in parts.items()
    }


def _message(remark: Remark) -> str:
    with in_english():
        title, seen, rule, guess = in_words(remark)
    title += "" if title.endswith((".", "?")) else "."
    quotes = (f"Line {line}: “{text}”." for line, text in remark.quotes)
    return " ".join(filter(None, [title, seen, rule, *quotes, guess and f"A guess: {guess}"]))
