"""Signing our own tokens, and checking an LMS's.

Only this module knows PyJWT. It is imported on first use, as most servers never need its 11 MB.
"""

import threading
from functools import cached_property
from math import inf
from secrets import token_hex
from time import monotonic, time
from typing import TYPE_CHECKING, Any

from app.lms.calls import call_for_json, origin_of
from app.lms.refusals import Cause, LmsError
from app.store import platforms
from app.store.classes import fingerprint
from app.store.database import Database
from app.store.platforms import Platform

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
    from jwt import PyJWK

ALGORITHM = "RS256"
CLOCK_SECONDS = 60  # How far apart an LMS's clock and ours may be.
KEY_SECONDS = 3600  # How long a key that an LMS has withdrawn may still be trusted.
_OWN_TOKEN_SECONDS = 300


class OwnKey:
    def __init__(self, db: Database) -> None:
        self._db = db

    def sign(self, claims: dict[str, Any]) -> str:
        import jwt

        # Moodle allows nothing for a clock that is ahead of its own.
        at = int(time()) - CLOCK_SECONDS
        dated = claims | {"iat": at, "exp": at + _OWN_TOKEN_SECONDS, "jti": token_hex(16)}
        return jwt.encode(dated, self._private, ALGORITHM, headers={"kid": self.public["kid"]})

    @cached_property
    def public(self) -> dict[str, Any]:
        from jwt.algorithms import RSAAlgorithm

        key = RSAAlgorithm.to_jwk(self._private.public_key(), as_dict=True)
        named = {"kid": fingerprint(key["n"])[:16], "alg": ALGORITHM, "use": "sig"}
        return {name: key[name] for name in ("kty", "n", "e")} | named

    @cached_property
    def _private(self) -> "RSAPrivateKey":
        from jwt import PyJWK

        private: RSAPrivateKey = PyJWK.from_json(platforms.private_key(self._db, _new_key)).key
        return private


def _new_key() -> str:
    from cryptography.hazmat.primitives.asymmetric.rsa import generate_private_key
    from jwt.algorithms import RSAAlgorithm

    return RSAAlgorithm.to_jwk(generate_private_key(public_exponent=65537, key_size=2048))


class PlatformKeys:
    """Each LMS's keys, which one thread fetches for all that are waiting."""

    def __init__(self) -> None:
        self._key_sets: dict[str, _KeySet] = {}

    def verify(self, token: str, platform: Platform) -> dict[str, Any]:
        """The claims of a token that this LMS has signed for us, and that has not expired."""
        key_set = self._key_sets.setdefault(platform.keys_url, _KeySet(platform.keys_url))
        arrived = monotonic()
        claims = _decode(token, platform, key_set.keys if arrived < key_set.good_until else [])
        # The LMS may have changed its key.
        if claims := claims or _decode(token, platform, key_set.fetched_since(arrived)):
            return claims
        raise LmsError(Cause.SIGNATURE, address=platform.keys_url)


class _KeySet:
    def __init__(self, address: str) -> None:
        self._address, self._lock = address, threading.Lock()
        self.keys: list[PyJWK] = []
        self.good_until = self._tried_at = -inf
        self._failure: LmsError | None = None

    def fetched_since(self, moment: float) -> "list[PyJWK]":
        with self._lock:
            if self._tried_at <= moment:
                try:
                    self.keys, self._failure = _fetch(self._address), None
                    self.good_until = monotonic() + KEY_SECONDS
                except LmsError as error:
                    self._failure = error
                self._tried_at = monotonic()
            if self._failure:
                raise LmsError(self._failure.cause, **self._failure.facts)
            return self.keys


def _fetch(address: str) -> "list[PyJWK]":
    import jwt

    key_set = call_for_json(address)
    try:
        return [key for key in jwt.PyJWKSet.from_dict(key_set).keys if key.key_type == "RSA"]
    except (jwt.PyJWTError, AttributeError, TypeError, ValueError):
        raise LmsError(Cause.UNREADABLE, host=origin_of(address)) from None


def _decode(token: str, platform: Platform, keys: "list[PyJWK]") -> dict[str, Any] | None:
    """The claims, or None if none of these keys signed it."""
    import jwt

    causes: dict[type, Cause] = {
        jwt.InvalidAlgorithmError: Cause.ALGORITHM,
        jwt.InvalidIssuerError: Cause.ISSUER,
        jwt.InvalidAudienceError: Cause.AUDIENCE,
        jwt.ExpiredSignatureError: Cause.EXPIRED,
        jwt.ImmatureSignatureError: Cause.EXPIRED,
    }
    for key in keys:
        try:
            return jwt.decode(
                token,
                key.key,
                algorithms=[ALGORITHM],
                issuer=[platform.issuer],
                audience=platform.client_id,
                leeway=CLOCK_SECONDS,
                options={"require": ["exp", "iat"]},
            )
        except jwt.InvalidSignatureError:
            continue
        except jwt.MissingRequiredClaimError as error:
            raise LmsError(Cause.CLAIM, claim=error.claim) from None
        except jwt.PyJWTError as error:
            cause = causes.get(type(error), Cause.MALFORMED)
            raise LmsError(cause, issuer=platform.issuer, client=platform.client_id) from None
    return None
