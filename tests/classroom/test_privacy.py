"""The teacher's pages answer only to the computer that runs the app, or over HTTPS."""

import pytest

from app.classroom.people import enrolment
from app.settings import Settings
from app.store import classes
from tests.people import EVERY_STEP, Teacher, Visitor

LOCAL, WI_FI = "http://127.0.0.1:8000", "http://192.168.1.20:8000"
LAPTOP, PHONE = "192.168.1.20", "192.168.1.77"

pytestmark = pytest.mark.usefixtures("adapters")


@pytest.fixture
def use(app, services):
    """Changes the settings from those of a laptop that was started with --lan."""

    def change(**values):
        services.settings = Settings(**{"host": "0.0.0.0"} | values)

    change()
    return change


@pytest.fixture
def teacher(app, use):
    return Teacher(app, LOCAL, "127.0.0.1").create_class(ask_names="y")


def projector_link(teacher):
    return teacher.open(teacher.link).page.find(id="projector-link")["value"]


def status(app, site, peer, headers=(), **environ):
    environ["REMOTE_ADDR"] = peer
    return (
        app.test_client()
        .get("/teach", site, headers=headers, environ_overrides=environ)
        .status_code
    )


@pytest.mark.parametrize(
    ("site", "peer"),
    [
        (LOCAL, "127.0.0.1"),
        (LOCAL, "::ffff:127.0.0.1"),
        ("http://localhost:8000", "::1"),
        (WI_FI, LAPTOP),
        ("http://laptop.local:8000", LAPTOP),
        ("http://laptop.local:8000", "127.0.0.1"),
        ("https://maths.example.org", PHONE),
    ],
)
def test_they_open_on_this_computer_and_over_https(app, use, site, peer):
    assert status(app, site, peer) == 200


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Host": "127.0.0.1:8000"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Proto": "https"},
    ],
)
def test_another_device_is_refused_whatever_it_says_of_itself(app, use, headers):
    assert status(app, WI_FI, PHONE, headers) == 403


@pytest.mark.parametrize(
    ("site", "peer", "sent"),
    [
        (LOCAL, "127.0.0.1", {"HTTP_X_FORWARDED_FOR": PHONE}),
        (LOCAL, "127.0.0.1", {"HTTP_FORWARDED": f"for={PHONE}"}),
        (LOCAL, "127.0.0.1", {"SERVER_PROTOCOL": "HTTP/1.0"}),
        (LOCAL, "", {}),
        (WI_FI, "127.0.0.1", {}),
        ("http://maths.example.org", "127.0.0.1", {"SERVER_PORT": "8000"}),
        (WI_FI, LAPTOP, {"HTTP_HOST": LAPTOP}),
    ],
)
def test_a_plain_proxy_on_this_computer_is_not_this_computer(app, use, site, peer, sent):
    assert status(app, site, peer, **sent) == 403


def test_behind_a_declared_proxy_only_https_will_do(make_app):
    app = make_app(proxies=1, trust_network=False)
    for scheme, expected in (("http", 403), ("https", 200)):
        headers = {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Proto": scheme}
        assert status(app, LOCAL, "127.0.0.1", headers) == expected
    assert status(app, LOCAL, "127.0.0.1") == 403


@pytest.mark.both_databases
def test_the_refusal_says_where_to_go_and_no_class_is_made(app, db, teacher):
    phone = Visitor(app, WI_FI, PHONE)
    assert f"go to {LOCAL}/teach" in phone.open(teacher.link).text
    assert "--trust-network" in phone.post("/teach", title="Year 10").text
    assert (phone.status, len(classes.everything(db))) == (403, 1)


@pytest.mark.parametrize(
    ("settings", "site"),
    [
        ({}, LOCAL),
        ({"trust_network": True}, WI_FI),
        ({"public_url": "https://maths.example.org"}, "https://maths.example.org"),
    ],
)
def test_the_teacher_link_leads_to_where_it_will_open(app, teacher, use, settings, site):
    use(**settings)
    assert teacher.open(teacher.link).page.find(id="teacher-link")["value"] == site + teacher.link
    assert ("only on this computer" in teacher.text) == (site == LOCAL)
    assert Visitor(app, site, PHONE).open(teacher.link).status == (403 if site == LOCAL else 200)


def test_students_and_the_connection_check_still_get_through(app, teacher):
    phone = Visitor(app, WI_FI, PHONE)
    check = teacher.page.select_one(".checking .qr")["aria-label"].removeprefix("QR code for ")
    assert phone.open(check).read("h1") == "This device can connect"
    phone.join(teacher.code, name="Zebedee").play("stay")
    assert teacher.totals()["stay"]["games"] == 1


def test_the_projector_link_moves_the_lesson_until_the_teacher_link_is_replaced(app, db, teacher):
    link = projector_link(teacher)
    board = Visitor(app, WI_FI, PHONE).open(link)
    assert board.url == f"{WI_FI}/class/{teacher.code}/projector"
    assert board.pick(2).doors("chosen") == [2]
    assert board.press("#step-2").read("h1") == teacher.projector().read("h1") == "2. Play"
    enrolment.replace_teacher_token(db, classes.by_code(db, teacher.code))
    assert (board.open(board.url).status, board.open(link).status) == (403, 404)


def test_a_projector_link_opens_only_its_own_class_however_it_is_typed(app, teacher):
    site, code, key = projector_link(teacher).rsplit("/", 2)
    other, board = teacher.create_class().code, Visitor(app, WI_FI, PHONE)
    for wrong in (f"{other}/{key}", f"{code}/{key[:-1]}", f"{code}/é", f"%00/{key}"):
        assert board.open(f"{site}/{wrong}").status == 404
    assert board.open(f"{site}/{code.lower()}/{key.upper()}").status == 200
    assert board.open(f"/class/{other}/projector").status == 403


@pytest.mark.slow
@pytest.mark.parametrize("pace", ["guided", "unplugged"])
def test_no_slide_gives_that_link_a_name_or_a_button_that_it_cannot_use(app, teacher, pace):
    teacher.create_class(pace=pace, steps=EVERY_STEP.names, ask_names="y")
    if pace == "guided":
        student = Visitor(app, WI_FI, PHONE).join(teacher.code, name="Zebedee")
        student.play("stay").submit("/strategy", strategy="SW")
    else:
        teacher.post(f"/class/{teacher.code}/strategies", strategies="Zebedee: SW\nWW")
        assert "Zebedee" in teacher.projector("strategy").text
    board = Visitor(app, WI_FI, PHONE).open(projector_link(teacher))
    token, own = teacher.link.rpartition("/")[2], board.path
    for slide in EVERY_STEP.positions:
        board.post(board.page.find(id="act")["action"], slide=slide, **{"from": "projector"})
        assert not any(secret in board.response.text for secret in ("Zebedee", token)), slide
        assert not board.has("#save, #languages, a[href^='/class'], [type=text]:not([disabled])")
        assert all(it["formaction"].startswith(own) for it in board.page.select("[formaction]"))
