"""Giving the app a table, and answering the form that asks which column is which."""

from io import BytesIO

from app.gradebook.lists import lay_out, likely_lms, read_gradebook
from app.reading import strategy_lists


def table(text):
    return text.replace("→", "\t").replace("⏎", "\r\n")


def likely_gradebook(text, roles=None):
    """What is stored if the form is left as it is, or given ``{0: "name", 1: "id"}``."""
    layout = lay_out(text, roles)
    return read_gradebook(layout, likely_lms(layout)[0])[0]


def likely_strategies(text):
    return strategy_lists.read_list(strategy_lists.lay_out(text))


def give_list(teacher, source, **choices):
    """Send pasted text or a file's bytes to the gradebook, and answer the form if it comes."""
    sent = (BytesIO(source), "export") if isinstance(source, bytes) else source
    teacher.post(f"/class/{teacher.code}/gradebook", gradebook=sent)
    return answer(teacher, **choices) if teacher.has("#columns") else teacher


def answer(visitor, columns=None, toggle=(), **typed):
    """Send the form on, with roles for the first ``columns`` and the ticks of some lines turned."""
    for box in (visitor.page.select_one(f"[name=row-{line}]") for line in toggle):
        box.attrs.pop("checked") if box.has_attr("checked") else box.attrs.update(checked="")
    roles = chosen(visitor) | {f"column-{at}": it for at, it in enumerate(columns or [], 1)}
    return visitor.press("form:has(#columns) .primary", **roles, **typed)


def chosen(visitor):
    return {
        select["name"]: (select.select_one("[selected]") or select.option)["value"]
        for select in visitor.page.select("#columns select")
    }
