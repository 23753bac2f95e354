"""All that comes before the first lead: the calls, the kitty, discards and passes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from games.bots.kernel.bits import NONE, PILES, REST, Cards, Ints, lowest, only, scrambled, within
from games.bots.kernel.compiler import compiled, entry_for
from games.bots.kernel.counting import PLAIN_WAY, Tables, in_way
from games.bots.kernel.net import MARGIN, MOVE, RATING, choice, noted, rating_of
from games.bots.kernel.play import partner
from games.bots.kernel.playouts import take_deal
from games.bots.kernel.records import Records, numbers
from games.bots.kernel.stage import DECK, Stage
from games.bots.kernel.wide import WideArray, load, store

BIDDING, NAMING, ANSWERING = range(3)  # the last is a yes or no, such as to defending alone
BANKS = 3
CALL_SLOT = 14  # the features before it are those that all the calls on a sheet share


@dataclass(kw_only=True)
class Auction:
    """What is public before the play. A game adds its options, and whatever else it must note."""

    dealer: int
    seat: int  # to call, or NONE once the calls are over
    target: int
    hands_left: int = NONE  # after this one, in a Challenge
    scores: list[int] = numbers(2)
    bags: list[int] = numbers(2)
    turned_up: int = NONE  # its bit in the plain way
    step: int = BIDDING
    turn: int = 0  # how many calls have been made
    said: list[int] = numbers(4, NONE)  # each seat's call, or the game's summary of its calls
    maker: int = NONE  # the seat with the high bid
    bid: int = 0
    way: int = PLAIN_WAY  # how the cards rank, and so how they are laid out
    sitting_out: int = 0
    thrown_in: int = 0
    discarder: int = NONE  # the seat that takes the turned-up card, or else the whole kitty
    kitty_shown: int = 0
    givers: list[int] = numbers(4)  # the seats that discard or pass cards, in order
    dues: list[int] = numbers(4)  # how many each has yet to choose


Game = TypeVar("Game", bound=Auction)


class Steps(NamedTuple, Generic[Game]):
    """A game's own part in all this. Each is a compiled function."""

    # Lists the calls that the conventions allow with this hand, by `offer`, and says how many.
    rate_calls: Callable[[Tables, Ints, Game, Cards, Ints], int]
    # Makes any legal call.
    make_call: Callable[[Game, int], None]
    # Careful's next discard or pass, given the seat, its hand, and the cards that it has passed.
    spare: Callable[[Tables, Game, int, Cards, Cards], int]
    # Whatever happens once the hands are final, and then the stage's goals and leader.
    begin_play: Callable[[Tables, Game, Stage], None]


@compiled
def offer(
    weights: Ints,
    sheet: Ints,
    lines: int,
    step: int,
    shared: object,
    call: int,
    margin: int,
    features: tuple[int, ...],
) -> int:
    """Adds a call to the sheet. Its margin, in grains, is what it must gain to be preferred."""
    sums = shared + noted(weights, sheet[lines], step, CALL_SLOT, features)
    sheet[lines, MOVE], sheet[lines, MARGIN], sheet[lines, RATING] = call, margin, rating_of(sums)
    return lines + 1


@compiled
def race_feature(auction: Auction, unit: int) -> int:
    """How many of these units the side to call and the other side are short of the target."""
    ours = (auction.target - auction.scores[auction.seat & 1] - 1) // unit
    theirs = (auction.target - auction.scores[~auction.seat & 1] - 1) // unit
    return 8 * within(ours, 0, 7) + within(theirs, 0, 7)


@compiled
def add_exchange(auction: Auction, first: int, cards: int) -> None:
    """A seat is to pass cards to its partner, who passes as many back."""
    number = 2 if auction.dues[0] else 0
    auction.givers[number], auction.givers[number + 1] = first, partner(first)
    auction.dues[number] = auction.dues[number + 1] = cards


@compiled
def add_discards(auction: Auction, seat: int, cards: int) -> None:
    auction.discarder = auction.givers[0] = seat
    auction.dues[0] = cards


@compiled
def _pick_up(tables: Tables, auction: Auction, stage: Stage) -> None:
    """Lays the cards out for the contract, and gives the discarder what it takes."""
    for pile in range(PILES):
        store(stage.hands, pile, in_way(tables, auction.way, load(stage.hands, pile)))
    taken, seat = load(stage.hands, REST), auction.discarder
    if auction.turned_up != NONE:
        taken = in_way(tables, auction.way, only(auction.turned_up))
        for other in range(4 if seat == NONE else 0):
            store(stage.dead, other, taken)
    if seat != NONE:
        store(stage.hands, seat, load(stage.hands, seat) | taken)
        store(stage.hands, REST, load(stage.hands, REST) & ~taken)
        if auction.kitty_shown:
            store(stage.shown, seat, taken)


@compiled
def _hand_over(auction: Auction, stage: Stage, giver: int, card: Cards) -> None:
    taker = partner(giver) if auction.discarder == NONE else REST
    store(stage.hands, giver, load(stage.hands, giver) & ~card)
    store(stage.hands, taker, load(stage.hands, taker) | card)
    if taker == REST:
        store(stage.dead, giver, load(stage.dead, giver) | card)
    else:
        store(stage.given, giver, load(stage.given, giver) | card)
        store(stage.given, taker, load(stage.given, taker) & ~card)


class Auctioneer(Generic[Game]):
    """The entries that run auctions, compiled around one game's steps."""

    def __init__(self, steps: Steps[Game]) -> None:
        rate_calls, make_call, spare, begin_play = steps

        def rate(
            tables: Tables,
            weights: Ints,
            auctions: Records,
            hands: WideArray,
            sheets: Ints,
            lines: Ints,
        ) -> None:
            """Fills a sheet for each auction, given the hand of the seat to call."""
            for number in range(len(auctions)):
                hand = load(hands, number)
                lines[number] = rate_calls(tables, weights, auctions[number], hand, sheets[number])

        def next_spare(
            tables: Tables, auctions: Records, seat: int, hand: Cards, sent: Cards
        ) -> int:
            return spare(tables, auctions[0], seat, hand, sent)

        def finish(
            tables: Tables,
            weights: Ints,
            auctions: Records,
            stages: Records,
            deals: WideArray,
            calls: Ints,
            chosen: WideArray,
            noise: int,
            seed: int,
            sheet: Ints,
        ) -> None:
            """Takes auctions and stages, by deal and move, on to the first lead.

            A move is a call, or the first cards that are chosen for a discard or a pass. A call of
            NONE leaves its auction alone, and a noise of NONE stops after the call.
            """
            for deal in range(auctions.shape[0]):
                for move in range(auctions.shape[1]):
                    auction, stage = auctions[deal, move], stages[deal, move]
                    call, first = calls[deal, move], load(chosen, move)
                    calling = auction.seat != NONE
                    stage.leader = NONE
                    take_deal(stage, deals, deal)
                    while auction.seat != NONE and call != NONE:
                        make_call(auction, call)
                        call = NONE
                        if auction.seat != NONE and noise != NONE:
                            hand = load(stage.hands, auction.seat)
                            lines = rate_calls(tables, weights, auction, hand, sheet)
                            key = scrambled(seed + deal) + 1024 * auction.seat
                            call = choice(sheet, lines, noise, key)
                    if auction.seat != NONE or auction.thrown_in or noise == NONE:
                        continue
                    if calling:
                        _pick_up(tables, auction, stage)
                    for number in range(4):
                        giver = auction.givers[number]
                        while auction.dues[number]:
                            hand, sent = load(stage.hands, giver), load(stage.given, giver)
                            card = (
                                lowest(first)
                                if first
                                else spare(tables, auction, giver, hand, sent)
                            )
                            _hand_over(auction, stage, giver, only(card))
                            first &= ~only(card)
                            auction.dues[number] -= 1
                    store(stage.sets, DECK, load(tables.decks, auction.way))
                    stage.trump, stage.sitting_out = tables.trumps[auction.way], auction.sitting_out
                    begin_play(tables, auction, stage)

        self.make_call = make_call
        self.rate = entry_for(make_call.__module__, rate)
        self.next_spare = entry_for(make_call.__module__, next_spare)
        self.finish = entry_for(make_call.__module__, finish)
