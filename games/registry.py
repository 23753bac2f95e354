"""The games that the site offers. Shared code reaches a game only through its entry here."""

from dataclasses import dataclass

from games.bots.bid_whist.bot import BidWhistBot
from games.bots.bot import Bot
from games.bots.euchre.bot import EuchreBot
from games.bots.pinochle.bot import PinochleBot
from games.bots.spades.bot import SpadesBot
from games.engine.bid_whist import BID_WHIST
from games.engine.double_pinochle import DOUBLE_PINOCHLE
from games.engine.euchre import EUCHRE
from games.engine.pinochle import PINOCHLE
from games.engine.rules import Rules
from games.engine.spades import SPADES


@dataclass(frozen=True)
class Game:
    """A game's fragments are in the template folder that is named after its slug."""

    rules: Rules
    bot: Bot
    pitch: str  # one sentence that says what is fun about it
    emblem: tuple[str, ...]  # the cards that stand for it on the home page
    tricks_wait: bool = False  # whether a trick waits for Next trick unless a player says otherwise

    @property
    def slug(self) -> str:
        return self.rules.slug

    @property
    def blurb(self) -> str:
        return f"{self.pitch} First to {self.rules.target}."

    @property
    def title(self) -> str:
        return self.rules.title


GAMES = {
    game.slug: game
    for game in (
        Game(
            SPADES,
            SpadesBot(),
            "Bid your tricks, dare a Nil and mind the bags.",
            ("QS", "KS", "AS"),
            tricks_wait=True,
        ),
        Game(
            PINOCHLE,
            PinochleBot(),
            "Bid for trumps, show your meld and bring the counters home.",
            ("JD", "QS", "AH"),
        ),
        Game(
            EUCHRE,
            EuchreBot(),
            "Five cards, two bowers and the chance to go alone.",
            ("AH", "JD", "JH"),
        ),
        Game(
            BID_WHIST,
            BidWhistBot(),
            "Uptown, downtown or no trump, with jokers and a kitty.",
            ("AC", "LJ", "BJ"),
        ),
        Game(
            DOUBLE_PINOCHLE,
            PinochleBot(),
            "Eighty cards, huge melds and bids that talk.",
            ("QS", "JD", "JD"),
        ),
    )
}
