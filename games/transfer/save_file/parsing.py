"""Checks that a file has the shape of a save file, or says what is wrong with it."""

from typing import IO, Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from games.engine.words import quoted
from games.transfer.save_file import schema, text
from games.transfer.save_file.schema import SaveFile
from games.transfer.save_file.text import FOREIGN, SaveError

# For the faults that the schema library puts in a programmer's words.
_PLAINER = {
    "date_from_datetime_parsing": "it should be a date such as 2025-01-31",
    "datetime_from_date_parsing": "it should be a time such as 2025-01-31T12:00:00+00:00",
    "model_type": "it should be an object",
    "string_pattern_mismatch": "it contains a NUL character",
    "uuid_parsing": "it is not a UUID",
}


def parse(file: IO[bytes]) -> SaveFile:
    try:
        return _validate(text.load(file))
    except BaseException as error:
        # Out of memory, pydantic panics. A panic is no Exception, and its class cannot be imported.
        if isinstance(error, MemoryError) or type(error).__name__ == "PanicException":
            raise SaveError("The file needs more memory than this site can spare.") from None
        raise


def _validate(document: Any) -> SaveFile:
    if not isinstance(document, dict) or document.get("format") != schema.FORMAT:
        raise SaveError(f'{FOREIGN}: it does not say "format": "{schema.FORMAT}".')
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
    nouns = {"matches": "match", "hands": "hand", "reasons": "reason", "puzzles": "puzzle"}
    parts: list[str] = []
    for before, key in zip(("", *location), location, strict=False):
        if isinstance(key, int):
            parts[-1] = f"{nouns.get(str(before), parts[-1] + ' entry')} {key + 1}"
        else:
            parts.append(quoted(key))
    place = ", ".join(parts)
    return place[:1].upper() + place[1:]
