"""The ids of Careful's rules. Each has its sentence in reasons.py."""

from enum import IntEnum, auto


class Bid(IntEnum):
    COUNT = auto()
    ALLOWING_FOR_BIDS = auto()
    SURE_SPADES = auto()
    NIL = auto()
    OPPOSITE_NIL = auto()
    NO_ROOM = auto()
    NIL_FOR_ROOM = auto()
    HOPELESS_NIL = auto()
    NO_NIL = auto()
    OUTSCORE = auto()
    BID_TO_SET = auto()
    ENOUGH = auto()


class Aim(IntEnum):
    """Why a seat wants tricks, up to SET, or why it does not."""

    CONTRACT = auto()
    SET = auto()
    SETTLED = auto()
    COVERED = auto()
    TOO_MANY_BAGS = auto()
    BROKEN_NIL = auto()
    NIL = auto()


class Play(IntEnum):
    CASH = auto()
    DRIVE_OUT = auto()
    LEAD_TO_RUFF = auto()
    LEAD_SHORT = auto()
    LEAD_LOW = auto()
    LEAD_INTO_TRUMP = auto()
    MUST_OVERTAKE = auto()
    PARTNER_SURE = auto()
    PARTNER_WINNING = auto()
    CANNOT_WIN = auto()
    WIN_CHEAPLY = auto()
    THIRD_HIGH = auto()
    BEAT_CHEAPLY = auto()
    SECOND_TOP = auto()
    SECOND_HIGH = auto()
    SECOND_LOW = auto()
    TRUMP = auto()
    KEEP_TRUMPS = auto()
    LEAD_TO_LOSE = auto()
    DUCK = auto()
    CANNOT_DUCK = auto()
    FORCED_TO_WIN = auto()
    COVER_LEAD_VOID = auto()
    COVER_LEAD_HIGH = auto()
    COVER_OVERTAKE = auto()
    COVER_HIGH = auto()
    COVER_TRUMP = auto()
    COVER_SAVE = auto()
    ATTACK_LEAD = auto()
    ATTACK_DUCK = auto()
    ATTACK_LOW = auto()
    ATTACK_SAVE = auto()
