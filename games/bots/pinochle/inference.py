"""How ill a sampled hand fits what its seat has done."""

from games.bots.kernel.bits import NONE, Cards
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, Table
from games.bots.kernel.sampling import Ints
from games.bots.kernel.search import surprises
from games.bots.limits import UNLIMITED, strain
from games.bots.pinochle.auctions import Clues
from games.bots.pinochle.bidding import rate
from games.bots.pinochle.melding import meld
from games.bots.pinochle.playing import choose_card
from games.bots.pinochle.terms import Terms

# What a deal is charged for: a card that Careful would not have played, another suit than it
# would have named, and meld that would have had to be shown.
SURPRISE, ODD_SUIT, UNSHOWN_MELD = 1.8, 2.0, 12.0
SLACK = 0.7  # in points


@compiled
def misfit(
    evidence: tuple[Table, Terms, Clues, list[Position], Ints], seat: int, cards: Cards, rest: Cards
) -> float:
    table, terms, clues, positions, plays = evidence
    rating = rate(cards)
    ceiling = UNLIMITED if rating.shapeless else clues.ceilings[seat]
    cost = strain(rating.points, clues.floors[seat], ceiling, SLACK)
    if table.trump == NONE:
        return cost
    if seat == terms.maker and rating.trump != table.trump:
        cost += ODD_SUIT
    unshown = meld(cards, table.trump)[0] - clues.melds[seat]
    if unshown:
        cost += UNSHOWN_MELD + min(unshown, 12)
    return cost + SURPRISE * surprises(choose_card, table, terms, positions, plays, seat, cards)
