from dataclasses import replace

import jwt
import pytest

from app.lms import calls
from app.store import platforms
from tests.lms.people import BASE, PASSWORD, Launcher
from tests.lms.stand_in import StandIn, authority, over_https
from tests.people import Visitor


@pytest.fixture
def trusted_authority(monkeypatch, tmp_path):
    """This process, and any server that it starts, trusts only the tests' own certificates."""
    authority().cert_pem.write_to_path(file := tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(file))
    monkeypatch.setenv("no_proxy", "*")
    calls._opener.cache_clear()


@pytest.fixture
def lms(trusted_authority):
    with over_https(stand_in := StandIn()) as port:
        stand_in.address = f"https://127.0.0.1:{port}"
        yield stand_in


@pytest.fixture
def hosted(app, services, monkeypatch):
    """The app as a school's server has it, except that marks go only when a test sends them."""
    monkeypatch.setattr(services.sender, "start", lambda: None)
    services.settings = replace(services.settings, teacher_password=PASSWORD, trust_network=False)
    return app


@pytest.fixture
def person(hosted, lms, db):
    """Makes a browser, for an LMS that is registered."""
    platforms.add(db, lms.platform)
    lms.tool_key = lambda: jwt.PyJWK(Visitor(hosted).download(f"{BASE}/lti/jwks").json["keys"][0])
    return lambda: Launcher(hosted, lms)
