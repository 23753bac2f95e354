"""Secrets that a browser holds: device cookies, export links and table leases."""

import hashlib
import re
import secrets

LENGTH = 40
_TOKEN = re.compile(rf"[0-9a-f]{{{LENGTH}}}")


def new_token() -> str:
    """160 random bits in hex, which has no mark that a chat app might trim from a link."""
    return secrets.token_hex(LENGTH // 2)


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def hashed(token: str) -> str:
    """Only this is stored, so a copy of the database opens nobody's games."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
