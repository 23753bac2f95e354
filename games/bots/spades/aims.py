"""What a seat plays for in Spades: first the match, then Nils and contracts, and then bags."""

from enum import Enum, auto

from games.bots.kernel.bits import NONE, each
from games.bots.sight import Sight
from games.bots.spades.steps import score_if_made
from games.engine.spades import BAG_LIMIT, BAG_PENALTY, BLIND_NIL_POINTS, NIL, NIL_POINTS

LARGE_CONTRACT = 8


class Aim(Enum):
    NIL = auto()
    CONTRACT = auto()
    SET = auto()  # the other side's contract
    COVERED = auto()  # sure spades will make the contract, so other tricks are bags
    SETTLED = auto()  # nothing is left to win that is worth the bags


WANTING = (Aim.CONTRACT, Aim.SET)


def aim_of(sight: Sight) -> Aim:
    if sight.seat in sight.nils:
        return Aim.NIL
    short = 0 < sight.needs <= sight.to_win and sight.stage.claims[sight.seat] != NIL
    if short and sight.needs > sight.sure_trumps():
        return Aim.CONTRACT
    if 0 < sight.they_need <= sight.to_win and _worth_setting(sight):
        return Aim.SET
    return Aim.COVERED if short else Aim.SETTLED


def _worth_setting(sight: Sight) -> bool:
    """Weighs the opponents' contract, which is still open, against the bags that a set takes."""
    auction, left, ours = sight.reading.auction, sight.to_win, sight.needs
    if not auction.counts_bags or going_out(sight, sight.seat ^ 1) or ours > left:
        return True
    new_bags = left - sight.they_need - max(ours, 0) + 1
    bags = auction.bags[sight.seat & 1] + max(-ours, 0)
    if bags < BAG_LIMIT <= bags + new_bags and 20 * contract(sight, sight.seat ^ 1) <= BAG_PENALTY:
        return False
    # The more tricks are left, the more chances there are to win the extra ones.
    return new_bags <= 1 or 20 * new_bags <= 45 + 3 * left + 7 * max(ours, 0)


def contract(sight: Sight, seat: int) -> int:
    return sight.stage.goals[seat & 1]


def _prospect(sight: Sight, seat: int) -> int:
    """A side's total if it takes what it bid, and its Nils that are alive hold."""
    auction, total = sight.reading.auction, score_if_made(sight.reading.auction, seat)
    for nil in each(sight.stage.nils):
        if nil not in sight.nils and (nil ^ seat) & 1 == 0:
            total -= 2 * (BLIND_NIL_POINTS if nil == auction.blind else NIL_POINTS)
    return total


def going_out(sight: Sight, seat: int) -> bool:
    """Whether a side wins the match if the hand goes as it was bid."""
    auction, total = sight.reading.auction, _prospect(sight, seat)
    last = total >= auction.target if auction.hands_left == NONE else auction.hands_left == 0
    return last and total > _prospect(sight, seat ^ 1)


def contract_comes_first(sight: Sight, margin: int) -> bool:
    """Whether the side is too near being set to give up a trick in order to break a Nil.

    It never is when the other side would win the match by that Nil.
    """
    spare = sight.to_win - sight.needs  # the tricks that the side can afford to lose
    return sight.needs > 0 and 0 <= spare <= margin and not going_out(sight, sight.seat ^ 1)
