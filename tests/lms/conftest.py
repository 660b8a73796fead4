import pytest

from app.lms import calls
from tests.lms.stand_in import StandIn, authority, over_https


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
