"""How ill a sampled hand fits what its seat has done."""

from games.bots.kernel.bits import NONE, Cards
from games.bots.kernel.compiler import compiled
from games.bots.kernel.inference import UNLIMITED, Evidence, strength_misfit, surprises
from games.bots.pinochle.auctions import Clues
from games.bots.pinochle.bidding import rate
from games.bots.pinochle.facts import Facts
from games.bots.pinochle.melding import meld
from games.bots.pinochle.playing import choose_card

# The costs of a card that Careful would not have played, of naming a suit that Careful would not
# have named, and of holding meld that the seat did not show.
SURPRISE, ODD_SUIT, UNSHOWN_MELD = 1.8, 2.0, 12.0
SLACK = 0.7  # a hand that is this many points too weak or strong for its call costs 1


@compiled
def misfit(evidence: Evidence[Facts, Clues], seat: int, cards: Cards, rest: Cards) -> float:
    rules, facts, clues, _, _ = evidence
    rating = rate(cards)
    ceiling = UNLIMITED if rating.shapeless else clues.ceilings[seat]
    cost = strength_misfit(rating.points, clues.floors[seat], ceiling, SLACK)
    if rules.trump == NONE:
        return cost
    if seat == facts.maker and rating.trump != rules.trump:
        cost += ODD_SUIT
    unshown = meld(cards, rules.trump)[0] - clues.melds[seat]
    if unshown:
        cost += UNSHOWN_MELD + min(unshown, 12)
    return cost + SURPRISE * surprises(choose_card, evidence, facts, seat, cards)
