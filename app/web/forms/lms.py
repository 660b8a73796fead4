"""The forms for an LMS: its administrator's, and a teacher's choices for an activity."""

import re
from typing import Any

from flask_wtf import FlaskForm
from wtforms import Form, SelectMultipleField, ValidationError

from app.classroom.model.classes import HOMEWORK, Class
from app.games.characters import plain_text
from app.lessons import TOPICS
from app.lms.calls import origin_of
from app.lms.choices import LAUNCHED_PACES, Choices
from app.lms.refusals import LmsError
from app.store.platforms import Platform
from app.translations.messages import gettext, lazy_gettext
from app.web.forms.classes import language_field, pace_field
from app.web.forms.fields import IdField, LongTextField, OptionField
from app.web.forms.teaching import DueForm, LessonForm

_LONGEST, _LONGEST_LIST = 255, 20_000
_NEEDED = lazy_gettext("Copy this from your LMS.")


class ActivityForm(LessonForm, DueForm):
    class Meta:
        csrf = False  # A frame has no session. The address and the launch's cookie stand in.

    language = language_field()
    pace = pace_field(LAUNCHED_PACES, default=HOMEWORK)
    covers = SelectMultipleField(
        lazy_gettext("Lessons that the check covers"), validate_choice=False
    )
    explanations = OptionField(
        lazy_gettext("Does the written explanation count?"),
        options={"no": lazy_gettext("No"), "yes": lazy_gettext("Yes")},
        hints={
            "no": lazy_gettext("Each mark goes to your course as soon as the student hands in."),
            "yes": lazy_gettext(
                "You give it 0, 1 or 2 points. Each mark goes to your course after you mark the "
                "explanation."
            ),
        },
        default="no",
    )

    def suggest(self, lessons: list[Class]) -> None:
        """Choose as the course's last lesson did, but a topic that it has not had."""
        had = [it.topic_name for it in lessons if not it.lesson.checked]
        self.covers.data = had
        self.topic.data = next((name for name in TOPICS if name not in had), "")
        for last in lessons[-1:]:
            self.language.data, self.pace.data = last.language, last.pace_name
            self.explanations.data = "yes" if last.explanations_count else "no"

    @property
    def is_check(self) -> bool:
        """Whether it shows a check's boxes in place of a lesson's steps."""
        return bool(self.lesson.checked) and not self.ticked.data

    @property
    def choices(self) -> Choices:
        pace = LAUNCHED_PACES[str(self.pace.data)]
        ticked = self.covers.data if self.is_check else [self.chosen_topic.name]
        return Choices(
            self.chosen_topic,
            self.chosen_topic.lesson(self.step_names).names,
            [it for it in TOPICS.values() if self.lesson.checked and it.name in (ticked or ())],
            pace,
            self.language.data,
            self.explanations.data == "yes",
            self.due_at if pace.is_homework else None,
        )

    def validate_covers(self, field: SelectMultipleField) -> None:
        if self.is_check and TOPICS.keys().isdisjoint(field.data or ()):
            raise ValidationError(gettext("Tick at least one lesson."))


def _origin(address: str) -> str:
    try:
        return origin_of(address)
    except LmsError as error:
        raise ValidationError(gettext(error.cause.value, **error.facts)) from None


class AddressField(IdField):
    def __init__(self, label: str, **kwargs: Any) -> None:
        super().__init__(label, longest=_LONGEST, if_empty=_NEEDED, **kwargs)

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        super().pre_validate(form)
        _origin(self.text)


class ListField(LongTextField):
    """Words that have spaces, commas or line breaks between them. They are in ``words``."""

    @property
    def words(self) -> list[str]:
        return list(dict.fromkeys(re.findall(r"[^\s,;]+", plain_text(self.data or ""))))

    def pre_validate(self, form: Form) -> None:  # type: ignore[override]
        if len(self.data or "") > _LONGEST_LIST:
            raise ValidationError(gettext("That list is too long."))
        if not "".join(self.words).isprintable():
            raise ValidationError(
                gettext("That contains a hidden control character. Type it again.")
            )


class PlatformListsForm(FlaskForm):
    """What can be changed of a registered LMS."""

    deployments = ListField(
        lazy_gettext("Deployment ids"),
        description=lazy_gettext(
            "One on each line. If you give none, the first launch's id is saved, and others are "
            "refused."
        ),
    )
    other_origins = ListField(
        lazy_gettext("Other addresses of this LMS"),
        description=lazy_gettext(
            "One on each line, if its courses are at another host. Marks are sent only to this "
            "LMS's registered addresses."
        ),
    )

    @property
    def origins(self) -> list[str]:
        return list(dict.fromkeys(map(_origin, self.other_origins.words)))

    def validate_other_origins(self, field: ListField) -> None:
        for address in field.words:
            _origin(address)


class PlatformForm(PlatformListsForm):
    issuer = IdField(lazy_gettext("Issuer (platform id)"), longest=_LONGEST, if_empty=_NEEDED)
    client_id = IdField(lazy_gettext("Client id"), longest=_LONGEST, if_empty=_NEEDED)
    login_url = AddressField(lazy_gettext("Authorisation address"))
    keys_url = AddressField(lazy_gettext("Key set address"))
    token_url = AddressField(lazy_gettext("Access token address"))
    audience = IdField(
        lazy_gettext("Access token audience (optional)"),
        longest=_LONGEST,
        if_empty=_NEEDED,
        description=lazy_gettext("Only if your LMS shows one."),
    )

    @property
    def platform(self) -> Platform:
        return Platform(
            issuer=self.issuer.text,
            client_id=self.client_id.text,
            login_url=self.login_url.text,
            keys_url=self.keys_url.text,
            token_url=self.token_url.text,
            audience=self.audience.text or self.token_url.text,
            deployments=self.deployments.words,
            other_origins=self.origins,
        )

    def validate_audience(self, field: IdField) -> None:
        if not field.text:
            field.errors = []
