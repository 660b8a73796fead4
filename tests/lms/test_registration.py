import json

import pytest
from werkzeug import Response

from app.lms.refusals import Cause
from app.lms.registration import PLATFORM, Addresses, register
from tests.lms.stand_in import CLIENT, SCORE, TOOL
from tests.lms.test_calls import refusal

OURS = Addresses(*(f"https://maths.test/{it}" for it in ("login", "launch", "choose", "keys")))


def registered(lms, token="registration-token", **changes):
    lms.faults["/configuration"] = Response(json.dumps(lms._configuration(None) | changes))
    return register(f"{lms.address}/configuration", token, OURS)


def test_it_asks_only_for_names_and_to_send_scores(lms):
    assert registered(lms) == lms.platform._replace(other_origins=[lms.address])
    assert (lms.registered["scope"], lms.registered["redirect_uris"]) == (SCORE, [OURS.launch])
    assert lms.registered[TOOL]["claims"] == ["iss", "sub", "name"]


def test_canvas_is_told_where_to_offer_it_and_names_no_deployment(lms):
    lms.faults["/register"] = lambda it: lms._register(it) and {"client_id": CLIENT}
    canvas = {PLATFORM: {"product_family_code": "canvas"}, "authorization_server": "127.0.0.1"}
    platform = registered(lms, **canvas)
    assert (platform.deployments, platform.audience) == ([], platform.token_url)
    assert "assignment_selection" in lms.registered[TOOL]["messages"][0]["placements"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"jwks_uri": "http://127.0.0.1/keys"}, Cause.NOT_HTTPS),
        ({"registration_endpoint": "http://127.0.0.1/register"}, Cause.NOT_HTTPS),
        ({"issuer": None}, Cause.UNREADABLE),
        ({"token": "wrong"}, Cause.STATUS),
    ],
)
def test_an_lms_that_could_not_be_used_is_not_told_of_us(lms, changes, cause):
    assert refusal(lambda: registered(lms, **changes)) is cause
    assert not lms.registered
