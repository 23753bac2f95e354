"""The name that a player chooses for the Top 10 tables."""

import unicodedata

from games.names import NAME_LIMIT
from games.players.devices import Browser, holding

_JOINERS = "\u200c\u200d"  # invisible, but some scripts cannot be spelled without them
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing


def alike(name: str, other: str) -> bool:
    """Whether they differ only in case, spaces and punctuation."""
    first, second = ("".join(filter(str.isalnum, n.casefold())) or n for n in (name, other))
    return first == second


def clean_name(text: str) -> str:
    """Raises ValueError, in a player's words, for a name that cannot be used."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > NAME_LIMIT:
        raise ValueError(f"A name can have {NAME_LIMIT} characters at most; that has {len(name)}.")
    kinds = [unicodedata.category(letter) for letter in name if letter not in _JOINERS + _BLANKS]
    if any(kind in ("Cc", "Cf", "Cs", "Co") for kind in kinds):
        raise ValueError("A name cannot contain invisible or control characters.")
    if name and not any(kind[0] in "LNPS" for kind in kinds):
        raise ValueError("A name needs at least one character that can be seen.")
    return name


def rename(browser: Browser, name: str) -> None:
    """A name that an operator has reset stays so, but the player may choose another."""
    with holding(browser) as player:
        player.name, player.name_reset = name, player.name_reset and alike(name, player.name)
        player.save(update_fields=["name", "name_reset"])
