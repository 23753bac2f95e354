"""The site's settings, with Euchre's deck stacked so that a match to 5 takes two hands.

North or South holds the top five hearts, and a heart is turned up. If the first to speak goes
alone, that is 4 points in one hand and a euchre in the other.
"""

from random import Random

from cardsite.settings import *  # noqa: F403
from games.engine import hand
from games.engine.hand import shuffled_deal
from games.engine.rules import Rules
from games.engine.seats import Seat
from games.engine.state import Deal
from tests.positions import position


def stacked_deal(rules: Rules, dealer: Seat, *seeded: Random) -> Deal:
    if seeded:  # the computer players are being warmed
        return shuffled_deal(rules, dealer, *seeded)
    holder = "N" if dealer.left is Seat.N else "S"
    return position(rules, dealer=dealer.name, kitty="9H", **{holder: "JH JD AH KH QH"}).deal


hand.shuffled_deal = stacked_deal
