"""How often Careful, playing itself, makes the bids that it chooses and passes a good hand.

python -m tests.bench.pinochle_passes [HANDS]
"""

import random
import sys
from collections import Counter

from games.engine.cards import SUITS
from games.engine.meld import meld_points
from games.engine.pinochle import PINOCHLE, dealer_is_stuck, high_bid
from games.registry import GAMES
from tests.positions import playthrough

CHEAP = 22  # a good hand should be worth a bid up to this


def is_good(cards):
    """15 meld, or 8 meld with five trumps and three aces: judged without Careful's own count."""
    aces = sum(card[0] == "A" for card in cards)
    for suit in SUITS:
        meld, trumps = meld_points(cards, suit), sum(card[1] == suit for card in cards)
        if meld >= 15 or (meld >= 8 and trumps >= 5 and aces >= 3):
            return True
    return False


def main(hands):
    rng, bot, tally = random.Random(1), GAMES[PINOCHLE.slug].bot, Counter()

    def choose(hand):
        action = bot.careful(hand.view(hand.to_act)).action
        if "pass" in hand.legal and is_good(hand.held[hand.to_act]):
            high = high_bid(hand)
            if high is None or (high.seat != hand.to_act.partner and int(high.action) < CHEAP):
                tally.update(good=1, passed=action == "pass")
        return action

    for _ in range(hands):
        *_, hand = playthrough(PINOCHLE, rng, choose)
        if not dealer_is_stuck(hand):
            made = hand.score().sides[hand.contract.maker.side].made
            tally.update(chosen=1, made=made, bids=hand.contract.bid)
    chosen = tally["chosen"]
    print(f"Bid by choice in {chosen / hands:.1%} of {hands:,} hands")
    print(
        f"Made {tally['made'] / chosen:.1%} of those, at a mean bid of {tally['bids'] / chosen:.1f}"
    )
    print(
        f"Passed a good hand at {tally['passed']} of {tally['good']} chances to bid {CHEAP} or less"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
