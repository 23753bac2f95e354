"""The reasons that Careful gives in Bid Whist, beside those that it shares with Euchre."""

from games.bots.wording.reasons import Reason


class Call(Reason):
    WORTH_IT = "Counted about {books} books {way}, with the kitty and my partner's help."
    SHUT_OUT = "Counted about {books} books {way}, and bid high to shut the others out."
    OVER_PARTNER = "Bid over my partner with a strong hand: about {books} books {way}."
    STRETCH = "Stretched about {books} books {way} to a bid, since the defenders score nothing."
    FORCED = "Had to bid as dealer, and my hand was best {way}."
    TOO_HIGH = "Passed, counting about {books} books {way}, where a bid needed {needed}."
    LEFT_TO_PARTNER = "Passed, since my partner held the bid and I was not clearly stronger."
    CEILING = "Passed, since no higher bid was left of the kind that suited my hand."
    NAME = "Named {name}, where I counted the most books: about {books}."


class Discard(Reason):
    JOKER = "Discarded the {card}, which can never win in no trump."
    VOID = "Discarded the {card}, to make a void in {suit}."
    STRIP = "Discarded the {card}, to be left with only winners in {suit}."
    SPARE = "Discarded the {card}, the card that I could best spare."
    ALL_TRUMPS = (
        "Held nothing but trumps, so discarded the lowest.",
        "Held nothing but trumps, so discarded the weakest.",
    )


class BidWhistPlay(Reason):
    RETURN_SUIT = "Returned {suit}, the suit that my partner led."
    TRUMP_TO_PARTNER = "Led my best trump, to help my partner draw them."
    ONLY_JOKERS = "Had only jokers left."
    SET_SUIT = "After the joker the suit was mine to set, and I chose {suit}."
