"""Looks in every page and download that a student can reach for answers not yet earned.

What gives an answer away is worked out from its question, so no step is listed here.
"""

import re

from flask import get_template_attribute

from app.games.odds import Odds
from app.games.score import Choice
from app.lessons.doors.activities import Doors
from tests.people import Teacher, Visitor

# Other ways in which pages put an answer. A question needs no entry.
ALSO_TOLD_BY = {
    "guess": ("Switching wins exactly when", "66.67,3", "The rules give about"),
    "hundred_guess": ("In 99 games out of 100",),
    "clueless_guess": ("When it really is 50:50", "<small>(1/2)", "wins 1/2"),
    "coin_guess": ("four ways", "Prof's exact chance", "Prof&#39;s chance", '"exact": {"group_a"'),
}
ALSO_TOLD_BY["length_guess"] = ALSO_TOLD_BY["coin_guess"]
OTHER_RULES = [{"doors": 4, "opened": 1, "host": "lazy"}]


def tells(app, question):
    """Its reason, its exact chance, and any other wording."""
    with app.test_request_context():
        reason = get_template_attribute(question.template, "reason")(question)
    found = {" ".join(reason.split()), *ALSO_TOLD_BY.get(question.name, ())} - {""}
    if isinstance(question.subject, Doors):
        chance = Odds(question.subject.rules).win(Choice.SWITCH)
        found.add(f'"switch": "{chance}"' if chance.denominator == 2 else str(chance))
    assert found, f"{question.name} has no reason."
    return found


class Sweep:
    def __init__(self, app, lesson):
        self.app, self.lesson = app, lesson
        self.tells = {it.name: tells(app, it) for it in lesson.questions if not it.is_repeat}
        games = (it.subject.rules for it in lesson.questions if isinstance(it.subject, Doors))
        self.rules = OTHER_RULES + [
            {"doors": it.doors, "opened": it.opened, "host": it.host.name}
            for it in dict.fromkeys(games)
        ]
        other = Visitor(app)
        links = [other.post("/coins", games="3", tosses="3").path]
        links.append(other.post("/verify", all_stay=0, all_switch=0, mixed=0).path)
        for rules in self.rules:
            links.append(other.post("/strategy", strategy="SWW", repeat="200", **rules).path)
            links.append(other.post("/compare", strategies="S\nW", repeat="200", **rules).path)
        self.paths = [f"{link}?format={it}" for link in links for it in ("", "csv", "json", "txt")]
        self.paths += [
            rule.rule
            for rule in app.url_map.iter_rules()
            if "GET" in rule.methods and not rule.arguments
        ]
        self.paths += [f"/lesson/{tree.slug}" for tree in lesson.trees]
        self.paths += [f"/lesson/try/{it.slug}" for it in lesson.activities if it.slug]

    def told_in(self, *pages):
        text = re.sub(r"\s+", " ", " ".join(pages))
        return {name for name, each in self.tells.items() if any(tell in text for tell in each)}

    def seen_by(self, student):
        """The questions whose answers they can read anywhere, others' result links included."""
        pages = [student.open(path).response.text for path in self.paths]
        for rules in self.rules:
            student.post("/play/rules", **rules).post("/play/theory", show="yes")
            pages.append(student.response.text)
        return self.told_in(*pages)

    def _teacher(self, path, pace):
        chosen = {"topic": self.lesson.topic.name, "steps": self.lesson.names, "pace": pace}
        return Teacher(self.app).post(path, title="Year 9", **chosen).note_class()

    def start(self, pace):
        teacher = self._teacher("/teach", pace)
        return teacher, teacher.students(1)[0]

    def assert_guided_class_keeps_secrets(self):
        """An answer stays on its game's own pages. Any other is at least on its own slide."""
        teacher, student = self.start("guided")
        lasting = {
            it.name for it in self.lesson.questions if it.subject.blueprints and not it.subject.slug
        }
        known = set()
        for name, position in self.lesson.positions.items():
            if news := {each.name for each in position.slide.explains} & {*self.tells} - known:
                teacher.show(position.previous.name)
                assert known & lasting <= self.seen_by(student) <= known, position.previous.name
                known |= news
                screen = teacher.projector(name).response.text
                assert news - lasting <= self.told_in(screen, student.open("/lesson").response.text)
        assert known == set(self.tells)
        assert known & lasting <= self.seen_by(student)

    def assert_homework_keeps_secrets(self):
        _, student = self.start("free")
        known = set()
        if self.lesson.topic.name == "luck":  # Its results also wait for a student's fake flips.
            student.post("/lesson/try/flips", flips="HT" * 25)
        for question in (each for each in self.lesson.questions if not each.is_repeat):
            assert self.seen_by(student) == known
            student.vote(question.name, next(iter(question.options)))
            known.add(question.name)
        assert self.seen_by(student) == known

    def assert_slides_keep_secrets(self, pace):
        teacher = self._teacher("/teach/rehearse", pace)
        explained = set()
        for slide in self.lesson.slides:
            explained |= {question.name for question in slide.explains}
            assert self.told_in(teacher.projector(slide.name).response.text) <= explained, (
                slide.name
            )
