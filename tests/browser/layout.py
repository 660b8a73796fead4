"""Checks that a page fits its screen and can be read."""

# DejaVu Sans is the widest font that a system is likely to choose.
PROJECTORS = [(1024, 768, ""), (1280, 720, "DejaVu Sans, sans-serif"), (1920, 1080, "")]

# A function, for any browser, that lists what cannot be read on its page's stages.
STAGE_FAULTS = """() => {
    const faults = [];
    const box = (element) => element.getBoundingClientRect();
    const size = (element) => parseFloat(getComputedStyle(element).fontSize);
    const shown = (selector) => [...document.querySelectorAll(selector)].filter(
        (element) => element.getClientRects().length
    );
    const check = (isFine, fault) => isFine || faults.push(fault);

    check(document.documentElement.scrollWidth <= innerWidth, "The page scrolls sideways.");
    check(shown(".door").length, "There are no doors.");
    for (const door of shown(".door")) {
        check(box(door).height >= 0.6 * box(door).width, "A door is flat.");
    }
    for (const label of shown(".door .number, .door .tag")) {
        const [own, door, name] = [box(label), box(label.parentNode), label.textContent];
        const slack = 0.04 * door.width; // Among 100 doors, a tag overhangs a little.
        const margins = [
            own.left - door.left, door.right - own.right,
            own.top - door.top, door.bottom - own.bottom,
        ];
        check(Math.min(...margins) >= -slack, `${name} is outside its door.`);
        check(Math.abs(margins[0] - margins[1]) < 1, `${name} is off centre.`);
        check(label.scrollWidth <= label.clientWidth + 1, `${name} spills.`);
        check(size(label) >= Math.max(0.1 * door.width, 4), `${name} is too small.`);
        if (label.matches(".tag")) {
            const number = box(label.parentNode.querySelector(".number"));
            check(own.top >= number.bottom - 1, `${name} covers the number.`);
        }
    }
    for (const prompt of shown(".prompt")) {
        const door = box(prompt.parentNode.querySelector(".door"));
        check(box(prompt).bottom <= door.top + 0.5, "The prompt is not above the doors.");
        check(size(prompt) >= Math.max(0.035 * box(prompt).width, 12), "The prompt is too small.");
    }
    return [...new Set(faults)];
}"""


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def spilling(page):
    """Words that are wider than their button, tag or box."""
    boxes = page.locator(".button, .tag, .lane .tint, .points li, .cards li, .class-bar strong")
    return boxes.evaluate_all(
        "all => all.filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.innerText)"
    )


def overflowed_screens(page, screens=PROJECTORS):
    def fits(width, height, font):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("font => document.documentElement.style.setProperty('--font', font)", font)
        return not spilling(page) and page.evaluate(
            """[document.documentElement, ...document.querySelectorAll(".table")].every(
                it => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight + 1
            )"""
        )

    return [size for size in screens if not fits(*size)]
