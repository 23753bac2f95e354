"""The reasons for the rules of play that Euchre and Bid Whist share."""

from games.bots.wording.reasons import Reason


class Play(Reason):
    DRAW_TRUMPS = "Led the {card} to draw trumps, since no opponent could beat it."
    FORCE_TRUMPS = (
        "Led the {card} to drive out the higher trumps.",
        "Led the {card} to drive out the better trumps.",
    )
    ONLY_TRUMPS = "Had only trumps left to lead."
    CASH = (
        "Led the {card}, since no opponent could hold a higher card of its suit.",
        "Led the {card}, since no opponent could hold a better card of its suit.",
    )
    LEAD_TO_RUFF = "Led {suit}, which my partner lacks, in the hope that they can trump."
    LEAD_LOW = (
        "Led my lowest card in {suit}, having no safe winner to cash in a plain suit.",
        "Led my weakest card in {suit}, having no safe winner to cash in a plain suit.",
    )
    PARTNER_WINNING = "Played the card that I could best spare, since my partner was winning."
    CANNOT_WIN = "Could not beat the {best}, so played the card that I could best spare."
    WIN_CHEAPLY = (
        "Last to play, I won with the cheapest card that would.",
        "Last to play, I won with the weakest card that would.",
    )
    TRUMP = (
        "Trumped with the lowest card that would beat the {best}.",
        "Trumped with the weakest card that would beat the {best}.",
    )
    TRUMP_HIGH = (
        "Trumped high with the {card}, so as not to be overtrumped.",
        "Trumped with the {card}, a strong trump, so as not to be overtrumped.",
    )
    WIN = (
        "Went up with the {card}, the cheapest card that looked good enough to win.",
        "Played the {card}, the weakest card that looked good enough to win.",
    )
    GO_HIGH = "Played the {card}, to make an opponent pay dearly to win the trick."
    SECOND_LOW = (
        "Played low, with no sure winner and my partner still to play.",
        "Played my weakest card, with no sure winner and my partner still to play.",
    )
