"""Finds the idea in a card that is played to another seat's lead."""

from collections.abc import Iterator

from games.bots.kernel.bits import (
    NONE,
    SUITLESS,
    Cards,
    above,
    highest,
    holds,
    lowest,
    only,
    size,
    suit_of,
)
from games.bots.kernel.layout import SUIT_CALLS
from games.bots.kernel.play import THROWN, first_suit, stronger
from games.bots.sight import Sight, by_suit, suit_with
from games.bots.wording.ideas import Idea, low, named, seat_name, suit_name
from games.bots.wording.leading import RISKS_OWN_NIL, SPARES_NIL, TAKES_BAGS, UNCOVERS_NIL

LETS_GO = "lets a trick go"
WINS_DEARLY = "wins with too good a card"
TAKES_PARTNERS = "takes partner's trick"
WASTES = "wastes a good card"
WRONG_DISCARD = "throws the wrong suit"
STARVES_PARTNER = "keeps counters from partner"
FEEDS_OPPONENTS = "gives the other side counters"


def idea(sight: Sight, card: int, wanted: bool) -> Idea:
    if holds(SUITLESS, card):
        return Idea("to be rid of it, since a joker wins nothing in no trump", "keeps a dead joker")
    found = next(_for_nils(sight, card), None)
    if not found and not wanted:
        found = next(_shedding(sight, card), None)
    return found or next((_winning if holds(sight.beating, card) else _losing)(sight, card))


def _is_top(sight: Sight, card: int, cards: Cards) -> bool:
    return holds(sight.equals(highest(cards & suit_with(card))), card)


def _is_cheapest(sight: Sight, card: int, cards: Cards) -> bool:
    return holds(sight.equals(lowest(cards & suit_with(card))), card)


def _for_nils(sight: Sight, card: int) -> Iterator[Idea]:
    wins, winner = holds(sight.beating, card), sight.position.winner
    if sight.seat in sight.nils:
        if not wins and suit_of(card) != sight.led:
            yield Idea("to be rid of a card that endangered my Nil", RISKS_OWN_NIL)
        if not wins and _is_top(sight, card, sight.losers):
            yield Idea("to keep my Nil, shedding as high a card as was safe", RISKS_OWN_NIL)
        if not wins:
            yield Idea("to stay under and keep my Nil", RISKS_OWN_NIL)
        if sight.to_play:
            yield Idea("hoping that a later card would beat it and save my Nil", RISKS_OWN_NIL)
        if not sight.losers:
            yield Idea("since my Nil was lost whatever I played", RISKS_OWN_NIL)
    if sight.mate in sight.nils and wins:
        if winner == sight.mate:
            cheaply = " as cheaply as I could" * _is_cheapest(sight, card, sight.winners)
            yield Idea(f"to cover my partner's Nil{cheaply}", UNCOVERS_NIL)
        if sight.mate in sight.to_play:
            yield Idea("so that my partner's Nil could play under it", UNCOVERS_NIL)
    for nil in set(sight.nils) & set(sight.opponents):
        if winner == nil and not wins:
            yield Idea(f"to leave {seat_name(nil)}'s Nil winning the trick", SPARES_NIL)
        staying_low = not wins or (not sight.losers and _is_cheapest(sight, card, sight.winners))
        in_reach = suit_of(sight.best) == sight.led and sight.may_hold[nil] & above(sight.best)
        if nil in sight.to_play and staying_low and in_reach and sight.winners:
            to_come = f"{seat_name(nil)}'s Nil, which had yet to play"
            yield Idea(f"to keep the trick low for {to_come}", SPARES_NIL)
    if sight.mate in sight.nils and not wins and sight.hand & stronger(sight.rules, card):
        yield Idea("to keep my higher cards for covering my partner's Nil", UNCOVERS_NIL)


def _shedding(sight: Sight, card: int) -> Iterator[Idea]:
    if not holds(sight.beating, card):
        if sight.winners and not sight.partner_winning:
            yield Idea("to avoid a bag", TAKES_BAGS)
        if _is_top(sight, card, sight.losers) and sight.under(card):
            yield Idea("to be rid of a card that might have won a bag later", TAKES_BAGS)
    elif not sight.losers:
        if _is_top(sight, card, sight.legal) and not _is_cheapest(sight, card, sight.legal):
            yield Idea("since I could not duck, keeping lower cards to lose with", TAKES_BAGS)
        if sight.to_play and sight.over(card):
            yield Idea("since I could not duck, hoping that a later card would win", TAKES_BAGS)


def _winning(sight: Sight, card: int) -> Iterator[Idea]:
    cheapest, counter = _is_cheapest(sight, card, sight.winners), holds(sight.rules.counters, card)
    trumping, settled = suit_of(card) != sight.led, not set(sight.to_play) - {sight.mate}
    if counter and (settled or sight.is_safe(card)) and not cheapest:
        yield Idea("to bring a counter home while I could win with it", "wins without a counter")
    if sight.partner_winning:
        if not sight.losers:
            cheaply = ", and spent as little as I could" * cheapest
            yield Idea(
                f"since I had no card that would leave it to my partner{cheaply}", WINS_DEARLY
            )
        if sight.partner_is_sure:
            yield Idea("to take the lead into my own hand", "leaves the lead with partner")
    if settled:
        if cheapest:
            yield Idea(
                "to win the trick as cheaply as I could", LETS_GO if sight.losers else WINS_DEARLY
            )
        kept = named(sight.reading, lowest(sight.winners))
        yield Idea(f"to win the trick and keep the {kept} for giving up the lead", LETS_GO)
    if trumping:
        if not sight.over(card) and not cheapest:
            yield Idea("high enough that no opponent could overtrump", "trumps too low")
        if not cheapest:
            yield Idea("to make it dearer for an opponent to overtrump", "trumps too low")
        led = SUIT_CALLS[sight.led]
        yield Idea(f"to take a trick with my cheapest winning trump, having no {led}", LETS_GO)
    if not sight.over(card):
        yield Idea(
            f"to take the trick, since no opponent held a better {suit_name(card)[:-1]}", LETS_GO
        )
    if cheapest and not sight.losers and sight.hand & stronger(sight.rules, card):
        kept = named(sight.reading, highest(sight.hand & suit_with(card)))
        yield Idea(f"as cheaply as I could, keeping the {kept}", WINS_DEARLY)
    if sight.partner_winning:
        yield Idea("since an opponent had yet to play and might have beaten my partner", LETS_GO)
    yield Idea(f"to win the trick or force out a better {suit_name(card)[:-1]}", LETS_GO)


def _losing(sight: Sight, card: int) -> Iterator[Idea]:
    counters, reading = sight.rules.counters, sight.reading
    if holds(counters, card) and sight.legal & ~counters:
        if sight.partner_winning:
            yield Idea("to put a counter on my partner's trick", STARVES_PARTNER)
        if sight.mate in sight.to_play:
            yield Idea("to add a counter, in the hope that my partner would win", STARVES_PARTNER)
    if sight.legal & counters and not holds(counters, card) and not sight.partner_winning:
        yield Idea("to give the other side no counter", FEEDS_OPPONENTS)
    if sight.winners and not sight.partner_winning:
        kept = named(reading, highest(sight.winners))
        if sight.mate in sight.to_play:
            yield Idea(f"to leave the trick to my partner and keep the {kept}", "wins too early")
        yield Idea(f"to keep the {kept} for a trick that mattered more", "wins too early")
    if suit_of(card) != sight.led and not holds(sight.trumps, card):
        purpose, habit = next(_discarding(sight, card))
        if sight.partner_winning:
            loser = "a loser" if sight.over(card) else "a spare card"
            habit = TAKES_PARTNERS if sight.winners else habit
            yield Idea(f"{loser} on my partner's trick, {purpose}", habit)
        yield Idea(purpose, habit)
    better = sight.legal & stronger(sight.rules, card) & ~sight.equals(card)
    keeping = f", keeping the {named(reading, highest(better))}" if better else ""
    if not _is_cheapest(sight, card, sight.losers):
        kept = named(reading, lowest(sight.losers & suit_with(card)))
        yield Idea(f"to keep the {kept} for giving up the lead later", "blocks a suit")
    if sight.partner_winning:
        yield Idea(
            f"since my partner was winning{keeping}", TAKES_PARTNERS if sight.winners else WASTES
        )
    cheap = f"as {low(reading)} as I could" if better else "to follow suit"
    if suit_of(card) != sight.led:
        cheap = "having only trumps to play"
    yield Idea(f"{cheap}, since I could not beat the {named(reading, sight.best)}{keeping}", WASTES)


def _discarding(sight: Sight, card: int) -> Iterator[Idea]:
    suits, held, reading = suit_name(card), sight.hand & suit_with(card), sight.reading
    others = by_suit(sight.hand & ~sight.trumps & ~held)
    if held == only(card) and sight.hand & sight.trumps and size(sight.hand) > 2:
        yield Idea(f"to make a void in {suits}, which I could then trump", "does not make voids")
    for other in others:
        if sight.needs_every_card(other):
            guarded = named(reading, highest(other))
            yield Idea(f"to keep a guard for my {guarded}", "throws away a guard")
    for other in others:
        if other & sight.given_up_by(sight.mate):
            given_up = f"{suit_name(lowest(other))}, which my partner had given up"
            yield Idea(f"to hold on to {given_up}", "ignores partner's discard")
    first = first_suit(sight.position, sight.seat, THROWN) == NONE
    signals = reading.model.signals and not holds(sight.rules.sitting_out, sight.mate)
    if first and signals and others and not sight.is_guarded(held):
        yield Idea(f"to tell my partner that I did not guard {suits}", WRONG_DISCARD)
    if winners := sight.masters(sight.hand & ~sight.trumps & ~sight.equals(card)):
        kept = named(reading, highest(winners))
        yield Idea(f"to keep my {kept}, a winner", "throws away a winner")
    if size(held) == 2 and sight.hand & sight.trumps:
        yield Idea(f"to shorten my {suits}, towards a void", "does not make voids")
    if rest := sight.legal & ~sight.equals(card) & ~SUITLESS:
        best = min((highest(suit) for suit in by_suit(rest)), key=sight.over)
        yield Idea(f"to keep my {named(reading, best)} as the better hope", WRONG_DISCARD)
    yield Idea(f"since I could not follow, and had only {suits} to throw", WRONG_DISCARD)
