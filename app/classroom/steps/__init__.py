"""Every step that a lesson can have. Each is a module in this folder, which adds itself."""

from importlib import import_module
from pkgutil import iter_modules

from app.classroom.lesson import Step
from app.classroom.questions import Question

STEPS: dict[str, Step] = {}  # By name, in the order that they are taught.


def add_step(step: Step) -> None:
    in_order = sorted([*STEPS.values(), step], key=lambda each: each.order)
    STEPS.clear()
    STEPS.update((each.name, each) for each in in_order)


def all_questions() -> dict[str, Question]:
    return {question.name: question for step in STEPS.values() for question in step.questions}


for _module in iter_modules(__path__):
    if _module.name.isidentifier():  # Not "play copy.py", which a file manager may leave.
        import_module(f"{__name__}.{_module.name}")
