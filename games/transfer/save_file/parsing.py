"""Turns a file's bytes into a checked SaveFile, or says what is wrong with them."""

import json
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails, from_json

from games.engine.words import quoted
from games.transfer.save_file import schema
from games.transfer.save_file.schema import SaveFile

TOO_LARGE = (
    f"The file is larger than {schema.SIZE_LIMIT // 2**20} MB, the most that this site takes."
)
_FOREIGN = "This is not a Cardsite save file"
# For the faults that the schema library puts in a programmer's words.
_PLAINER = {
    "model_type": "it should be an object",
    "string_pattern_mismatch": "it contains a NUL character",
    "uuid_parsing": "it is not a UUID",
}


class SaveError(ValueError):
    """Its message names the cause, in a player's words."""


def parse(data: bytes) -> SaveFile:
    document = _load(_decode(data))
    if not isinstance(document, dict) or document.get("format") != schema.FORMAT:
        raise SaveError(f'{_FOREIGN}: it does not say "format": "{schema.FORMAT}".')
    version = document.get("version")
    if isinstance(version, bool) or not isinstance(version, int | float) or version < 1:
        raise SaveError(f"The file's version, {quoted(version)}, is not one that Cardsite wrote.")
    if version > schema.VERSION:
        raise SaveError(
            f"The file is from a newer Cardsite (version {version!s:.20}), and this site reads "
            f"up to version {schema.VERSION}. Ask its operator to upgrade."
        )
    _check_counts(document.get("matches"))
    try:
        return SaveFile.model_validate(document)
    except ValidationError as error:
        raise SaveError(_explain(error.errors(include_input=False)[0])) from None


def _decode(data: bytes) -> str:
    if len(data) > schema.SIZE_LIMIT:
        raise SaveError(TOO_LARGE)
    try:
        text = data.decode(json.detect_encoding(data)).strip("\ufeff\x1a \t\r\n")
    except UnicodeDecodeError as error:
        if error.end >= len(data) and error.start > 0:
            raise SaveError("The file is cut off in the middle of a letter.") from None
        raise SaveError(f"{_FOREIGN}, or it is damaged: it is not UTF-8 or UTF-16 text.") from None
    if not text:
        raise SaveError("The file is empty.")
    return text


def _check_bulk(text: str) -> None:
    if text.count(",") > schema.VALUE_LIMIT:
        raise SaveError(f"The file has more than {schema.VALUE_LIMIT:,} values, the limit.")
    if text.count("[") + text.count("{") > schema.CONTAINER_LIMIT:
        raise SaveError(
            f"The file is nested too deeply, or has more than {schema.CONTAINER_LIMIT:,} lists and "
            "objects, the limit."
        )


def _load(text: str) -> Any:
    _check_bulk(text)
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        if "recursion limit" in str(error):
            problem = f"The file is nested more than {schema.NESTING_LIMIT} levels deep."
        elif not text.startswith("{"):
            problem = f"{_FOREIGN}: it is not JSON."
        elif "EOF" in str(error):
            problem = "The file is cut off: its end is missing. Download or copy it again."
        else:
            problem = f"The file is damaged, and is not valid JSON: {error}."
        raise SaveError(problem) from None


def _check_counts(matches: object) -> None:
    if not isinstance(matches, list):
        return
    if len(matches) > schema.MATCH_LIMIT:
        raise SaveError(f"The file has more than {schema.MATCH_LIMIT:,} matches, the limit.")
    lists = (match.get("hands") for match in matches if isinstance(match, dict))
    if sum(len(hands) for hands in lists if isinstance(hands, list)) > schema.HAND_LIMIT:
        raise SaveError(f"The file has more than {schema.HAND_LIMIT:,} hands, the limit.")


def _explain(fault: ErrorDetails) -> str:
    place = _place(fault["loc"])
    if fault["type"] == "missing":
        return f"{place} is missing."
    words = _PLAINER.get(fault["type"]) or fault["msg"].removeprefix("Value error, ")
    return f"{place}: {words.replace('Input should', 'it should').rstrip('.')}."


def _place(location: tuple[int | str, ...]) -> str:
    """("matches", 2, "hands", 0, "reasons") is 'Match 3, hand 1, "reasons"'."""
    nouns = {"matches": "match", "hands": "hand", "reasons": "reason"}
    parts: list[str] = []
    for before, key in zip(("", *location), location, strict=False):
        if isinstance(key, int):
            parts[-1] = f"{nouns.get(str(before), parts[-1] + ' entry')} {key + 1}"
        else:
            parts.append(quoted(key))
    place = ", ".join(parts)
    return place[:1].upper() + place[1:]
