"""Careful's card when it wants tricks. Merits mean something only beside each other."""

from games.bots.kernel.bits import Cards, above, highest, lowest, only, size, suit_cards, suit_of
from games.bots.sight import Sight, by_suit, suit_with
from games.engine.spades import NIL


def higher(sight: Sight, card: int) -> int:
    """How many higher cards of its suit are out, in any hand."""
    return size(sight.out & above(card))


def lower(sight: Sight, card: int) -> int:
    return size(sight.out & suit_with(card)) - higher(sight, card)


def lead(sight: Sight) -> int:
    """Each suit offers one card, and the most merit wins."""
    offers = (
        (_spade_lead if held & sight.trumps else _plain_lead)(sight, held)
        for held in by_suit(sight.legal)
    )
    return max(offers)[1]


def _partner_counts(sight: Sight) -> bool:
    return sight.stage.claims[sight.mate] != NIL


def _plain_lead(sight: Sight, held: Cards) -> tuple[int, int]:
    top, low, length = highest(held), lowest(held), size(held)
    suit, over, spades = suit_of(top), higher(sight, top), size(sight.hand & sight.trumps)
    rivals, touching = over + lower(sight, top), size(sight.equals(top)) > 1
    left, right = (sight.may_trump(seat, suit) for seat in sight.opponents)
    if over and _partner_counts(sight) and sight.may_trump(sight.mate, suit) and not right:
        return 30, low
    if left or right:  # a void on the right is worse, since that opponent plays last
        return -1 - 26 * right + 2 * spades, low
    if not over:
        # An ace can wait while its suit is plentiful, and may catch a king if it does.
        tenace = length > 1 and higher(sight, highest(held ^ only(top))) == 1
        return 54 + 18 * touching - 8 * rivals - 10 * tenace, top
    if over == 1 and touching:
        return 7 + rivals, top
    merit = 5 * (over <= 2) - 2 * rivals
    return merit + (28 * (length == 1) + 3 * spades if spades and length <= 2 else 0), low


def _spade_lead(sight: Sight, held: Cards) -> tuple[int, int]:
    top = highest(held)
    over, touching = higher(sight, top), size(sight.equals(top)) > 1
    # Drawing spades suits the side that has more of them, and the bids hint at who does.
    owed = max(sight.stage.claims[sight.mate] - sight.position.taken[sight.mate], 0)
    merit = 16 * size(held) - 4 * size(sight.out & sight.trumps) + 10 * owed - 8 * sight.they_need
    merit -= 20 * sum(sight.is_void(seat, suit_of(top)) for seat in sight.opponents)
    if not over:
        return merit - 9 + 18 * touching, top
    if over == 1 and touching:
        return merit - 8, top
    return merit - 18 - 22 * (over == 1), lowest(held)


def least_missed(sight: Sight) -> int:
    """The lowest card of the suit that can best spare one. A spade is the last to go."""

    def merit(cards: Cards) -> int:
        held = sight.hand & suit_with(lowest(cards))
        over = higher(sight, highest(held))
        # A hand with spades wants to make a void, and one without wants to keep its guards.
        guarding = size(held) == over + 1 <= 2
        return (-11 if sight.hand & sight.trumps else 3) * size(held) - 13 * guarding

    return lowest(max(by_suit(sight.legal & ~sight.trumps), key=merit, default=sight.legal))


def follow(sight: Sight) -> int:
    winners = sight.winners
    if not winners or (sight.partner_winning and _partner_counts(sight) and not _helps(sight)):
        return least_missed(sight)
    if not sight.to_play:
        return lowest(winners)
    partner_plays = sight.mate in sight.to_play and _partner_counts(sight)
    if suit_of(lowest(winners)) != sight.led:
        return lowest(winners) if _trumps(sight, partner_plays) else least_missed(sight)
    if sight.is_void(sight.opponents[0], sight.led):
        return lowest(winners)
    return _second(sight) if partner_plays else highest(winners)


def _helps(sight: Sight) -> bool:
    """Whether to overtake partner, who may yet be beaten."""
    if sight.partner_is_sure or sight.may_trump(sight.opponents[0], sight.led):
        return False
    top = highest(sight.winners)
    return suit_of(top) != sight.led or sight.threats & sight.beating & ~above(top) != 0


def _trumps(sight: Sight, partner_plays: bool) -> bool:
    """Whether to trump as second or third to play, or to keep a spade for later."""
    over, led = higher(sight, lowest(sight.winners)), sight.led
    merit = 25 + 5 * min(over, 4) - 2 * size(sight.out & sight.trumps)
    # The fewer of the suit are out, the likelier it is that the next seat can overtrump.
    merit += 8 * min(size(sight.out & suit_cards(led)), 6)
    merit -= 36 * (over > 0 and sight.may_trump(sight.opponents[0], led))
    if partner_plays and sight.may_trump(sight.mate, led):
        merit -= 43
    elif partner_plays and suit_of(sight.best) == led:  # partner may beat a low lead
        merit -= 15 * min(higher(sight, sight.best), 4)
    return merit >= 0


def _second(sight: Sight) -> int:
    top, cheapest = highest(sight.winners), lowest(sight.winners)
    over, touching = higher(sight, top), size(sight.equals(top) & sight.winners) > 1
    if not over:
        # A lone top card can wait while its suit is plentiful, and a top spade always can.
        merit = 32 + 25 * touching - 32 * (sight.led == sight.rules.trump)
        if merit + higher(sight, sight.best) - 5 * lower(sight, top) > 0:
            return top
    elif touching and over <= 3:
        return top
    # An honour is worth covering, and a low card costs little to try.
    covers = higher(sight, sight.best) <= 1 or higher(sight, cheapest) > 3
    return cheapest if covers else lowest(sight.legal)
