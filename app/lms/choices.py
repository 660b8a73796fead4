"""A teacher's choices for an activity, which travel with its link as custom parameters."""

from collections.abc import Sequence
from datetime import datetime
from secrets import token_hex
from typing import Any, NamedTuple, Self

from app.classroom.marks import checks
from app.classroom.marks.marking import full_mark
from app.classroom.model.classes import PACES, Class, Pace
from app.classroom.model.lessons import Lesson, Topic
from app.lessons import TOPICS
from app.lms.launches import CLAIM, CUSTOM, DEEP_LINKING, VERSION, Launch
from app.translations.languages import languages
from app.translations.messages import gettext

LAUNCHED_PACES = {name: pace for name, pace in PACES.items() if pace.uses_devices}
_COURSE_MARK = 12  # So much of a course's hash tells it from its copies.
_DUE = "%Y%m%d%H%M"


class Choices(NamedTuple):
    topic: Topic
    steps: Sequence[str]
    covers: Sequence[Topic]  # If it is a check.
    pace: Pace
    language: str
    explanations_count: bool
    due_at: datetime | None

    @classmethod
    def read(cls, launch: Launch) -> Self | None:
        """None unless it brings a whole set. A due time holds only in the course it was set in."""
        custom = launch.custom
        due, _, course = custom.get("due", "").partition(" ")
        is_here = course == launch.course[:_COURSE_MARK]
        try:
            topic = TOPICS[custom["topic"]]
            choices = cls(
                topic,
                [topic.step[name].name for name in custom["steps"].split()],
                [TOPICS[name] for name in custom.get("covers", "").split()],
                LAUNCHED_PACES[custom["pace"]],
                languages()[custom["language"]].code,
                {"yes": True, "no": False}[custom["explanations"]],
                datetime.strptime(due, _DUE) if is_here else None,  # noqa: DTZ007
            )
        except (KeyError, ValueError):
            return None
        return choices if choices.steps and not choices.lesson().unprepared_step else None

    def written(self, course: str) -> dict[str, str]:
        """As plain words, which every LMS keeps unchanged."""
        custom = {
            "topic": self.topic.name,
            "steps": " ".join(self.steps),
            "covers": " ".join(it.name for it in self.covers),
            "pace": self.pace.name,
            "language": self.language,
            "explanations": "yes" if self.explanations_count else "no",
            "due": f"{self.due_at:{_DUE}} {course[:_COURSE_MARK]}" if self.due_at else "",
        }
        return {name: text for name, text in custom.items() if text}

    def lesson(self, earlier: Sequence[Class] = ()) -> Lesson:
        if self.covers:
            return checks.plan(earlier, self.topic, TOPICS.values(), self.covers)
        return self.topic.lesson(self.steps)


def deep_linking_reply(launch: Launch, choices: Choices, launch_url: str) -> dict[str, Any]:
    """The claims that ask an LMS to make a link with these choices, and a column for its marks."""
    lesson, custom = choices.lesson(), choices.written(launch.course)
    item = {
        "type": "ltiResourceLink",
        "title": f"Switch or Stay: {gettext(lesson.title)}",
        "url": launch_url,
        "custom": {CUSTOM + name: text for name, text in custom.items()},
        "window": {"targetName": "_blank"},
    }
    if choices.pace.sets_ticket(lesson):
        most = full_mark(lesson, with_explanation=choices.explanations_count)
        item["lineItem"] = {"scoreMaximum": most}
    claims = {
        "iss": launch.client_id,
        "aud": launch.issuer,
        "nonce": token_hex(16),
        CLAIM + "deployment_id": launch.deployment,
        CLAIM + "message_type": "LtiDeepLinkingResponse",
        CLAIM + "version": VERSION,
        DEEP_LINKING + "content_items": [item],
    }
    if launch.return_data is not None:
        claims[DEEP_LINKING + "data"] = launch.return_data
    return claims
