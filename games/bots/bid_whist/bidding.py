"""The idea behind a call in Bid Whist."""

from games.bots.bid_whist import steps
from games.bots.bid_whist.steps import DOWNTOWN_WAYS, NO_TRUMP, BidWhistAuction
from games.bots.kernel.bits import NO_SUIT, NONE, row, size
from games.bots.kernel.counting import WHOLE
from games.bots.kernel.layout import SUIT_CALLS
from games.bots.kernel.play import partner
from games.bots.reading import Reading
from games.bots.wording.ideas import Idea
from games.engine.bid_whist import BOOK, Bid
from games.engine.state import PASS, Phase
from games.engine.words import count, series


def _assets(reading: Reading, way: int) -> str:
    """What a hand has for one way of playing it."""
    plain, suit = reading.plain_hand, way % DOWNTOWN_WAYS - 1
    seconds, name = (steps.TWOS, "deuce") if way >= DOWNTOWN_WAYS else (steps.KINGS, "king")
    counts = [(size(plain & steps.ACES), "ace"), (size(plain & seconds), name)]
    if suit >= 0:
        trumps = size(row(plain, suit)), SUIT_CALLS[suit][:-1]
        counts = [trumps, (size(row(plain, NO_SUIT)), "joker"), *counts]
    return series([count(number, noun) for number, noun in counts if number]) or "no top card"


def call_idea(reading: Reading, action: str) -> Idea:
    auction: BidWhistAuction = reading.auction
    call, tables, plain = (
        reading.model.call_of(auction, action),
        reading.kit.tables,
        reading.plain_hand,
    )
    if reading.view.phase is Phase.NAME:
        return Idea(f"on {_assets(reading, call)}")
    if action == PASS:
        return Idea(_passing(reading))
    number, kind = divmod(call, 4)
    way, books = steps.best_way(tables, plain, kind)
    assets = _assets(reading, way)
    if steps.is_stuck(auction):
        return Idea(f"since the dealer must bid, and I had {assets}")
    more = ""
    if books < WHOLE * (BOOK + number) - WHOLE // 2:
        reward = "the bidder names trumps" if kind != NO_TRUMP else "no trump scores double"
        more = f", a light bid that counts on the kitty and my partner, since {reward}"
    elif number > steps.least_number(auction, kind):
        more = ", and higher than I had to, so that it would be harder to overcall"
    elif auction.maker == partner(reading.seat):
        more = ", which was strong enough to take the bid from my partner"
    return Idea(f"on {assets}{more}")


def _passing(reading: Reading) -> str:
    auction: BidWhistAuction = reading.auction
    tables, plain = reading.kit.tables, reading.plain_hand
    if auction.maker == partner(reading.seat):
        return "to leave the bid with my partner"
    if steps.is_empty(plain):
        return (
            f"since I had no ace, no joker and no suit of {steps.LONG_SUIT} to promise my partner"
        )
    kind = max(range(NO_TRUMP), key=lambda kind: steps.best_way(tables, plain, kind)[1])
    assets = _assets(reading, steps.best_way(tables, plain, kind)[0])
    if auction.maker == NONE:
        return f"since I had only {assets}"
    return f"to defend, since overcalling {auction.bid} would need more than {assets}"


def call_habit(reading: Reading, made: str, better: str) -> str:
    if reading.view.phase is Phase.NAME:
        return "names the wrong trumps"
    if PASS in (made, better):
        return "passes a hand worth bidding" if made == PASS else "bids on too little"
    bid, other = Bid.read(made), Bid.read(better)
    if bid.kind != other.kind:
        return "bids the wrong way"
    return "bids too high" if bid.number > other.number else "bids too low"
