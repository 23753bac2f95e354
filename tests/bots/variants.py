"""Rules that differ from the games' own in the ways that house rules do: decks and duties."""

from games.engine.cards import JOKERS, RANKS, SUITS, pack
from games.engine.pinochle import Pinochle
from games.engine.rules import Rules
from games.engine.spades import Spades
from games.engine.state import Duty
from games.engine.tricks import Ranking

JOKER_DECK = tuple(card for card in pack(RANKS) if card not in ("2C", "2H")) + JOKERS
DEUCES = Ranking.of(JOKER_DECK, RANKS, "S", ("2S", "2D", "LJ", "BJ"))
DOUBLE_DECK = pack("JQKTA") * 4
DOUBLE_RANKINGS = {trump: Ranking.of(DOUBLE_DECK, "JQKTA", trump) for trump in (*SUITS, None)}


class OpenSpades(Spades):
    break_spades = False


class JokersAndDeuces(Spades):
    """Sixteen trumps, three of which are not printed as spades."""

    deck = JOKER_DECK

    def ranking(self, hand):
        return DEUCES

    def duty(self, hand, cards):
        if hand.trick or DEUCES.in_suit([play.action for play in hand.plays], "S"):
            return Rules.duty(self, hand, cards)
        return Duty(tuple(card for card in cards if DEUCES.suit[card] != "S") or cards)


class BeatOnlyTrumps(Pinochle):
    must_beat = "trumps"


class NeverBeat(Pinochle):
    must_beat = "never"
    duty = Rules.duty


class DoubleDeck(Pinochle):
    """Eighty cards, with no meld."""

    deck = DOUBLE_DECK
    hand_size = 20

    def ranking(self, hand):
        return DOUBLE_RANKINGS[hand.contract.trump if hand.contract else None]

    def laid_down(self, hand, cards):
        return cards[::7]  # any cards will do, to give the kernel some whose place is known


class DoubleDeckBeatingOnlyTrumps(DoubleDeck):
    must_beat = "trumps"


# The variants that the computer players can play, and then those that only the kernel can.
PLAYABLE = {
    kind.__name__: kind() for kind in (OpenSpades, JokersAndDeuces, BeatOnlyTrumps, NeverBeat)
}
VARIANTS = PLAYABLE | {kind.__name__: kind() for kind in (DoubleDeck, DoubleDeckBeatingOnlyTrumps)}
