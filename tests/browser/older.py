"""Chromium without whatever Safari 15.0 or Chrome 100 lacks, by MDN's compatibility data."""

import re

from tests.processes import ROOT

# Each pattern ends where a word begins that one of the two does not know.
CSS_WITH_A_FALLBACK = [
    r"(?<=\d)(?=cqw)",
    r"@(?=container)",
    r"\b(?=container-type:|accent-color:)",
    r"(?<!-)(?=print-color-adjust:)",
    r":(?=has\(|focus-visible)",
]
CSS_WITH_AN_OLDER_SPELLING = [
    r"overflow-wrap: (?=anywhere)",
    r"(align|justify)-\w+: (?=start|end)",
    r"[{;]\s*(?=translate:|scale:|rotate:)",
    r"float: (?=inline-)",
    r"text-decoration: \w+ (?=\w)",
]

OLDER_SCRIPTS = """
    delete HTMLFormElement.prototype.requestSubmit;
    // The property is there, but a button does not set it.
    Object.defineProperty(SubmitEvent.prototype, "submitter", { value: null });
    delete HTMLElement.prototype.autofocus;
    delete Array.prototype.at;
    delete String.prototype.at;
    for (const kind of [Document, Element]) {
        for (const name of ["matches", "closest", "querySelector", "querySelectorAll"]) {
            const original = kind.prototype[name];
            if (original) kind.prototype[name] = function (selector) {
                return original.call(this, selector.replace(/:(?=has\\(|focus-visible)/g, ":x"));
            };
        }
    }
    // Until a script focuses it, the div cannot take the focus, so Chromium passes it over.
    new MutationObserver(() => {
        for (const div of document.querySelectorAll("div[autofocus][tabindex]")) {
            if (Object.hasOwn(div, "focus")) continue;
            div.removeAttribute("tabindex");
            div.focus = () => { div.tabIndex = -1; HTMLElement.prototype.focus.call(div); };
        }
    }).observe(document, { childList: true, subtree: true });
"""


def misspell(css):
    """Chromium then treats each feature as unknown, in a rule and in @supports alike."""
    for pattern in CSS_WITH_A_FALLBACK + CSS_WITH_AN_OLDER_SPELLING:
        css = re.sub(pattern, r"\g<0>x", css)
    return css


def make_older(page):
    """This holds for every page that the same device opens."""

    def serve(route):
        name = re.search(r"css/\w+\.css", route.request.url)[0]
        css = (ROOT / "static" / name).read_text("utf-8")
        route.fulfill(body=misspell(css), content_type="text/css")

    page.context.add_init_script(OLDER_SCRIPTS)
    page.context.route("**/static/*/css/*", serve)
    return page
