"""The names that players are given until they choose one. The first migration imports this."""

import secrets

NAME_LIMIT = 24

_MANNERS = "Bold Brisk Calm Canny Deft Gentle Keen Lucky Merry Nimble Quiet Sly Steady Sunny Wise"
_BIRDS = (
    "Crane Curlew Finch Heron Kestrel Lark Magpie Owl Plover Puffin Raven Robin Swift Tern Wren"
)


def generated_name() -> str:
    words = (secrets.choice(choices.split()) for choices in (_MANNERS, _BIRDS))
    return f"{' '.join(words)} {10 + secrets.randbelow(90)}"
