"""The sentence for each of Careful's rules."""

from games.bots.bid_whist.bidding import Bid
from games.bots.bid_whist.discarding import Discard
from games.bots.bid_whist.playing import BidWhistPlay
from games.bots.whist import reasons

BIDS = {
    Bid.WORTH_IT: "Counted about {books} books {way}, with the kitty and my partner's help.",
    Bid.SHUT_OUT: "Counted about {books} books {way}, and bid high to shut the others out.",
    Bid.OVER_PARTNER: "Bid over my partner with a strong hand: about {books} books {way}.",
    Bid.STRETCH: "Stretched about {books} books {way} to a bid, since the defenders score nothing.",
    Bid.FORCED: "Had to bid as dealer, and my hand was best {way}.",
    Bid.TOO_HIGH: "Passed, counting about {books} books {way}, where a bid needed {needed}.",
    Bid.LEFT_TO_PARTNER: "Passed, since my partner held the bid and I was not clearly stronger.",
}
CEILING = "Passed, since no higher bid was left of the kind that suited my hand."
NAMING = "Named {name}, where I counted the most books: about {books}."

DISCARDS = {
    Discard.JOKER: "Discarded the {card}, which can never win in no trump.",
    Discard.VOID: "Discarded the {card}, to make a void in {suit}.",
    Discard.STRIP: "Discarded the {card}, to be left with only winners in {suit}.",
    Discard.SPARE: "Discarded the {card}, the card that I could best spare.",
    Discard.ALL_TRUMPS: "Held nothing but trumps, so discarded the lowest.",
}

PLAYS = reasons.PLAYS | {
    BidWhistPlay.RETURN_SUIT: "Returned {suit}, the suit that my partner led.",
    BidWhistPlay.TRUMP_TO_PARTNER: "Led my best trump, to help my partner draw them.",
    BidWhistPlay.ONLY_JOKERS: "Had only jokers left.",
    BidWhistPlay.SET_SUIT: "After the joker the suit was mine to set, and I chose {suit}.",
}
