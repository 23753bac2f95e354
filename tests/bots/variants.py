"""Rules that differ from the games' own in the ways that house rules do: decks and duties."""

from functools import partial

from games.engine.cards import JOKERS, RANKS, SUITS, pack
from games.engine.pinochle import Pinochle
from games.engine.spades import Spades
from games.engine.tricks import Ranking

JOKER_DECK = tuple(card for card in pack(RANKS) if card not in ("2C", "2H")) + JOKERS
DEUCES = Ranking.of(JOKER_DECK, RANKS, "S", ("2S", "2D", "LJ", "BJ"))
DOUBLE_DECK = pack("JQKTA") * 4
DOUBLE_RANKINGS = {trump: Ranking.of(DOUBLE_DECK, "JQKTA", trump) for trump in (*SUITS, None)}


OpenSpades = partial(Spades, break_spades=False)
JokersAndDeuces = partial(Spades, deck_name="deuces")
BeatOnlyTrumps = partial(Pinochle, must_beat="trumps")


class DoubleDeck(Pinochle):
    """Eighty cards, with no meld."""

    deck = DOUBLE_DECK
    hand_size = 20

    def ranking(self, hand):
        return DOUBLE_RANKINGS[hand.contract.trump if hand.contract else None]

    def laid_down(self, hand, cards):
        return cards[::7]  # any cards will do, to give the kernel some whose place is known


# The variants that the computer players can play, and then those that only the kernel can.
PLAYABLE = {
    "OpenSpades": OpenSpades(),
    "JokersAndDeuces": JokersAndDeuces(),
    "BeatOnlyTrumps": BeatOnlyTrumps(),
    "NeverBeat": Pinochle(must_beat="never"),
}
VARIANTS = PLAYABLE | {
    "DoubleDeck": DoubleDeck(),
    "DoubleDeckBeatingOnlyTrumps": DoubleDeck(must_beat="trumps"),
}
