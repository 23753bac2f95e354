"""The sentence for each of Careful's rules."""

from games.bots.spades.bidding import Bid
from games.bots.spades.playing import Play

BIDS = {
    Bid.COUNT: "Counted about {tricks} tricks from high cards, spades and short suits.",
    Bid.NIL: "Bid Nil, since my cards looked low enough to lose every trick.",
    Bid.OPPOSITE_NIL: "Counted about {tricks} tricks, and bid up to cover my partner's Nil.",
    Bid.NO_ROOM: "Bid less than I counted, since my partner's bid left no room for more.",
    Bid.NIL_FOR_ROOM: "Bid Nil, since my partner had bid all thirteen tricks.",
    Bid.TOO_RISKY_FOR_NIL: "Counted no likely trick, but the hand was too risky for Nil.",
}

PLAYS = {
    Play.NIL_LEAD: "Led the {card}, my safest card, to keep my Nil.",
    Play.NIL_SHED: "Shed the {card} on a trick that it could not win, to keep my Nil.",
    Play.NIL_FORCED: "Had no card that would stay under, though I had bid Nil.",
    Play.COVER_LEAD_VOID: "Led a suit that my partner lacks, to keep their Nil safe.",
    Play.COVER_LEAD_HIGH: "Led high to cover my partner's Nil.",
    Play.COVER_OVERTAKE: "Overtook my partner to save their Nil.",
    Play.COVER_HIGH: "Played high ahead of my partner to cover their Nil.",
    Play.ATTACK_LEAD: "Led low to try to force a trick on the opposing Nil.",
    Play.ATTACK_DUCK: "Ducked to leave {winner}'s Nil winning the trick.",
    Play.CASH: "Led the {card}, since no higher card of its suit was out.",
    Play.LEAD_TO_RUFF: "Led a suit that my partner lacks, in the hope that they can trump it.",
    Play.LEAD_LOW: "Led low, having no safe winner to cash.",
    Play.LEAD_TO_LOSE: "Led low, since more tricks looked likely to be only bags.",
    Play.PARTNER_WINNING: "Played low, since my partner was winning the trick.",
    Play.WIN_CHEAPLY: "Last to play, I won with the cheapest card that would.",
    Play.THIRD_HIGH: "Third to play, I went high with the {card}.",
    Play.SECOND_TOP: "Went up with the {card}, which the next seat was unlikely to beat.",
    Play.SECOND_LOW: "Second to play with no sure winner, I played low.",
    Play.TRUMP: "Trumped with the lowest spade that would take the lead.",
    Play.CANNOT_WIN: "Could not beat the {best}, so played low.",
    Play.DUCK: "Shed the {card}, since more tricks looked likely to be only bags.",
    Play.CANNOT_DUCK: "Wanted no more tricks, but had no card that would stay under.",
}
