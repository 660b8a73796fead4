"""Every kind of page that an LMS leads to, for the tests that look at them all."""

from dataclasses import replace
from unittest.mock import patch

import jwt
from werkzeug import Response

from tests.lms.people import PASSWORD, Launcher, custom
from tests.lms.stand_in import CLAIM, INSTRUCTOR, ISSUER
from tests.people import Visitor


def tour_from_an_lms(app, lms, language, name="n" * 80):
    services, known = app.extensions["switch_or_stay"], lms.platform.id
    lms.tool_key = lambda: jwt.PyJWK(services.own_key.public)
    named = {"name": name, CLAIM + "context": {"id": "maths", "title": name}}
    explained = custom(language=language, explanations="yes")

    def opens(user, **where):
        return Launcher(app, lms, accepts=language).launch(
            user, named, **{"custom": explained} | where
        )

    yield Visitor(app, accepts=language).open("/lti")
    hosted = replace(services.settings, teacher_password=PASSWORD)
    with patch.object(services, "settings", hosted), patch.object(services.sender, "start"):
        administrator = Launcher(app, lms, accepts=language)
        yield administrator.open("/lti")
        yield administrator.register()
        yield administrator.open("/lti")
        yield administrator.submit("/lti/add")
        yield administrator.open(f"/lti/platform/{known}")
        yield administrator.open(f"/lti/login?iss={ISSUER}")
        yield administrator.open(f"/lti/login?iss={'x' * 200}")
        yield administrator.add_activity()
        yield administrator.press("#a-check").press("#choose")
        yield opens("early", custom={})
        answers = dict.fromkeys(("answer_1", "answer_2", "answer_3", "explanation"), "1/2")
        opens("bo").post("/lesson/questions", **answers)
        yield (student := opens("ana").post("/lesson/questions", **answers))
        yield student.open("/lesson/seat-code")
        yield student.open("/lesson/leave")
        teacher = opens("teacher", role=INSTRUCTOR).note_class()
        teacher.post(f"{teacher.link}/explanations", seat=1, points=2)
        lms.faults["/lineitem/scores"] = Response(status=422)
        services.sender.send_due()
        for path in ("", "/erase", "/delete", "/projector"):
            yield teacher.open(teacher.link + path)
        administrator.add_activity().choose()  # Its page sends itself on at once.
