"""What the shared reasons of Euchre and Bid Whist claim, as tests of all four hands."""

from tests.bots.advising import (
    cannot_win,
    held,
    is_trump,
    lowest_in_suit,
    partner_lacks,
    partner_winning,
    unbeaten_in_suit,
    wins_so_far,
)


def cheapest_winner(hand, card):
    winners = [other for other in hand.legal if wins_so_far(hand, other)]
    return card in winners and not any(hand.ranking.beats(card, other) for other in winners)


def trumping(hand, card):
    return is_trump(hand, card) and hand.ranking.led(hand.trick) != hand.ranking.trump


def last_to_play(hand):
    return hand.after(hand.to_act) == hand.trick[0].seat


WHIST_CLAIMS = {
    "to draw trumps": lambda hand, card: is_trump(hand, card) and unbeaten_in_suit(hand, card),
    "to drive out": is_trump,
    "only trumps": lambda hand, _: all(is_trump(hand, card) for card in held(hand)),
    "no opponent could hold": unbeaten_in_suit,
    "my partner lacks": partner_lacks,
    "Led my lowest": lowest_in_suit,
    "my partner was winning": partner_winning,
    "Could not beat": lambda hand, card: cannot_win(hand, card) and not partner_winning(hand, card),
    "Last to play": lambda hand, card: last_to_play(hand) and cheapest_winner(hand, card),
    "Trumped with the lowest": lambda h, card: trumping(h, card) and cheapest_winner(h, card),
    "Trumped high": lambda hand, card: trumping(hand, card) and not cheapest_winner(hand, card),
    "Went up": wins_so_far,
    "pay dearly": lambda hand, card: wins_so_far(hand, card) and not last_to_play(hand),
    "my partner still to play": lambda hand, card: (
        lowest_in_suit(hand, card) and hand.to_act.partner not in dict(hand.trick)
    ),
}
