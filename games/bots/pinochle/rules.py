"""The ids of Careful's rules of play. Each becomes a reason."""

from enum import IntEnum


class Play(IntEnum):
    DRAW_TRUMPS = 0
    FORCE_TRUMPS = 1
    BARE_TRUMP_ACE = 2
    CASH = 3
    LEAD_TO_SHOWN = 4
    LEAD_TO_RUFF = 5
    LEAD_TO_FORCE = 6
    LEAD_LOW = 7
    KEEP_LAST_TRUMP = 8
    ONLY_TRUMPS = 9
    WIN_WITH_COUNTER = 10
    WIN = 11
    BEAT_CHEAPLY = 12
    LEAVE_TO_PARTNER = 13
    GIVE_COUNTER = 14
    GIVE_AHEAD = 15
    NOTHING_TO_GIVE = 16
    SAVE_MELD = 17
    PARTNER_UNSURE = 18
    GIVE_NOTHING = 19
    ONLY_COUNTERS = 20
