"""Secrets that a browser holds: device cookies, export links, leases and links to send."""

import hashlib
import re
import secrets
from uuid import UUID

from django.utils.crypto import salted_hmac

LENGTH = 40
SENT_LENGTH = 32  # of a link that is meant for others, so that it is never taken for an export link
_TOKEN = re.compile(rf"[0-9a-f]{{{LENGTH}}}")


def new_token() -> str:
    """160 random bits in hex, which has no mark that a chat app might trim from a link."""
    return secrets.token_hex(LENGTH // 2)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def hashed(token: str) -> str:
    """Only this is stored, so a copy of the database opens nobody's games."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def derived_token(purpose: str, salt: UUID) -> str:
    """For a link that its maker can be shown again.

    It takes the site's secret key too, so a copy of the database does not give it away.
    """
    return salted_hmac(purpose, salt.hex, algorithm="sha256").hexdigest()[:SENT_LENGTH]


def token_starting(text: str) -> str:
    """Without any punctuation that a chat program has added after it."""
    return re.split("[^0-9a-f]", text.lower())[0]
