"""Turns a file's bytes into JSON values, within bounds on the memory that this can take."""

import codecs
import io
import json
import re
from functools import partial
from typing import IO, Any

from pydantic_core import from_json

from games.transfer.save_file import schema

FOREIGN = "This is not a Cardsite save file"
TOO_LARGE = (
    f"The file is larger than {schema.SIZE_LIMIT // 2**20} MB, the most that this site takes."
)
_CHUNK = 2**20
_EMOJI = re.compile(rb"[\xf0-\xf4]|\\u[dD][89abAB]")  # or any other character above U+FFFF


class SaveError(ValueError):
    """Its message names the cause, in a player's words."""


def load(file: IO[bytes]) -> Any:
    data = _as_utf8(file)
    _check_bulk(data)
    try:
        return from_json(data, allow_inf_nan=False)
    except ValueError as error:
        if "recursion limit" in str(error):
            problem = f"The file is nested more than {schema.NESTING_LIMIT} levels deep."
        elif not data.startswith(b"{"):
            problem = f"{FOREIGN}: it is not JSON."
        elif "EOF" in str(error):
            problem = "The file is cut off: its end is missing. Download or copy it again."
        else:
            problem = f"The file is damaged, and is not valid JSON: {error}."
        raise SaveError(problem) from None


def _as_utf8(file: IO[bytes]) -> bytes:
    """A piece at a time: as one string, a file with any emoji would take four bytes a letter."""
    if file.seek(0, io.SEEK_END) > schema.SIZE_LIMIT:
        raise SaveError(TOO_LARGE)
    file.seek(0)
    encoding, utf8 = json.detect_encoding(file.read(4)), io.BytesIO()
    file.seek(0)
    try:
        for piece in codecs.iterdecode(iter(partial(file.read, _CHUNK), b""), encoding):
            utf8.write(piece.encode())
    except UnicodeDecodeError as error:
        if utf8.tell() and error.reason in ("unexpected end of data", "truncated data"):
            raise SaveError("The file is cut off in the middle of a letter.") from None
        raise SaveError(f"{FOREIGN}, or it is damaged: it is not UTF-8 or UTF-16 text.") from None
    data = utf8.getvalue().strip(codecs.BOM_UTF8 + b"\x1a \t\r\n")
    if not data:
        raise SaveError("The file is empty.")
    return data


def _check_bulk(data: bytes) -> None:
    if data.count(b",") > schema.VALUE_LIMIT:
        raise SaveError(f"The file has more than {schema.VALUE_LIMIT:,} values, the limit.")
    if data.count(b"[") + data.count(b"{") > schema.CONTAINER_LIMIT:
        raise SaveError(
            f"The file is nested too deeply, or has more than {schema.CONTAINER_LIMIT:,} lists and "
            "objects, the limit."
        )
    if _has_too_much_emoji_text(data):
        raise SaveError(
            f"The file has more than {schema.EMOJI_TEXT_LIMIT // 2**20} MB of text with emoji in "
            "it, the limit."
        )


def _has_too_much_emoji_text(data: bytes) -> bool:
    """Adds up the strings that hold an emoji, which Python stores at four times their size."""
    if len(data) <= schema.EMOJI_TEXT_LIMIT or (data.isascii() and b"\\u" not in data):
        return False
    data = data.replace(b"\\\\", b"..").replace(b'\\"', b"..")  # now every quote bounds a string
    total = end = 0
    for start in range(0, len(data), _CHUNK):  # in pieces, so that other threads run in between
        while found := _EMOJI.search(data, max(start, end), start + _CHUNK + len(b"ud8")):
            closing = data.find(b'"', found.end())
            end = len(data) if closing < 0 else closing
            total += end - data.rfind(b'"', 0, found.start())
            if total > schema.EMOJI_TEXT_LIMIT:
                return True
    return False
