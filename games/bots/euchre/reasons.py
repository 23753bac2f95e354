"""The sentence for each of Careful's rules."""

from games.bots.euchre.calling import Call, Discard
from games.bots.euchre.playing import EuchrePlay
from games.bots.whist import reasons

CALLS = {
    Call.PASS: "Passed, since with {suit} as trumps I counted only about {tricks} tricks.",
    Call.MAKE: "Counted about {tricks} tricks with {suit} as trumps, before my partner's help.",
    Call.ALONE: "Went alone, counting about {tricks} tricks of my own with {suit} as trumps.",
    Call.STUCK: "Had to name a suit as dealer, and was strongest in {suit}.",
    Call.NOT_ALONE: "Did not go alone, since the call hands the dealer the right bower.",
    Call.NO_NEED: "Did not go alone, since all five tricks with my partner would win the match.",
}

DISCARDS = {
    Discard.VOID: "Discarded the {card}, to be void in {suit} and able to trump them.",
    Discard.LOWEST: "Discarded the {card}, the side card that I could best spare.",
    Discard.ALL_TRUMPS: "Held six trumps, so discarded the lowest.",
}

PLAYS = reasons.PLAYS | {
    EuchrePlay.BOWER_TO_PARTNER: "Led a bower to my partner, who made trumps.",
    EuchrePlay.TRUMP_TO_PARTNER: "Led my best trump to my partner, who made trumps.",
    EuchrePlay.CASH_TO_EUCHRE: "Led the {card}, a sure third trick, to euchre the makers.",
    EuchrePlay.GUARD_LEFT: "Did not trump, so as to keep my left bower guarded.",
    EuchrePlay.SECOND_HIGH: "Went up with the {card}, since a side suit seldom goes round twice.",
}
