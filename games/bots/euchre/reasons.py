"""The reasons that Careful gives in Euchre, beside those that it shares with Bid Whist."""

from games.bots.wording.reasons import Reason


class Call(Reason):
    PASS = "Passed, since with {suit} as trumps I counted only about {tricks} tricks."
    MAKE = "Counted about {tricks} tricks with {suit} as trumps, before my partner's help."
    ALONE = "Went alone, counting about {tricks} tricks of my own with {suit} as trumps."
    STUCK = "Had to name a suit as dealer, and was strongest in {suit}."
    NOT_ALONE = "Did not go alone, since the call hands the dealer the right bower."
    NO_NEED = "Did not go alone, since all five tricks with my partner would win the match."


class Discard(Reason):
    VOID = "Discarded the {card}, to be void in {suit} and able to trump them."
    LOWEST = "Discarded the {card}, the side card that I could best spare."
    ALL_TRUMPS = "Held six trumps, so discarded the lowest."


class EuchrePlay(Reason):
    BOWER_TO_PARTNER = "Led a bower to my partner, who made trumps."
    TRUMP_TO_PARTNER = "Led my best trump to my partner, who made trumps."
    CASH_TO_EUCHRE = "Led the {card}, a sure third trick, to euchre the makers."
    GUARD_LEFT = "Did not trump, so as to keep my left bower guarded."
    SECOND_HIGH = "Went up with the {card}, since a side suit seldom goes round twice."
