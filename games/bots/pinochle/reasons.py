"""The sentence for each of Careful's rules."""

from games.bots.pinochle.bidding import Bid
from games.bots.pinochle.rules import Play

BIDS = {
    Bid.WORTH_IT: "Counted {meld} meld and about {tricks} in tricks, plus my partner's meld.",
    Bid.CERTAIN: "Bid on certain meld: my own {meld} covered it.",
    Bid.OVER_PARTNER: (
        "Bid over my partner with a strong hand: {meld} meld and about {tricks} in tricks."
    ),
    Bid.FORCED: "Had to bid 20 as dealer, since the other three passed.",
    Bid.TOO_HIGH: "Passed, since {meld} meld and about {tricks} in tricks made {bid} too risky.",
    Bid.LEFT_TO_PARTNER: "Passed, since my partner held the bid and I was not clearly stronger.",
    Bid.SHAPELESS: "Passed, with no long suit and little meld.",
}
CEILING = "Had to pass, since no higher bid is allowed."
TRUMPS = "Named {suit}, my best for meld and control together: {meld} meld and {trumps}."

PLAYS = {
    Play.DRAW_TRUMPS: "Led the {card} to draw trumps, since no opponent could beat it.",
    Play.FORCE_TRUMPS: "Led the {card}, which is no counter, to drive out the higher trumps.",
    Play.BARE_TRUMP_ACE: "Led my bare ace of trumps before its twin could catch it.",
    Play.CASH: "Led the {card}, since no higher card of its suit was out.",
    Play.LEAD_TO_SHOWN: "Led {suit}, in which my partner's meld showed a likely winner.",
    Play.LEAD_TO_RUFF: "Led {suit}, which my partner lacks, in the hope that they can trump.",
    Play.LEAD_TO_FORCE: "Led low in {suit}, which an opponent lacks, to force out a trump.",
    Play.LEAD_LOW: "Led my lowest card in {suit}, having no safe winner to cash in a side suit.",
    Play.KEEP_LAST_TRUMP: "Led the {card}, to keep my trump for the last trick.",
    Play.ONLY_TRUMPS: "Had only trumps left to lead.",
    Play.WIN_WITH_COUNTER: "Beat the {best} with the {card}, to bring a counter home.",
    Play.WIN: "Beat the {best} with the cheapest card that looked good enough to win.",
    Play.BEAT_CHEAPLY: "Beat the {best} cheaply, since the next seat might beat any card of mine.",
    Play.LEAVE_TO_PARTNER: "Beat the {best} cheaply, since my partner looked set to win the trick.",
    Play.GIVE_COUNTER: "Gave the {card}, a counter, to the trick that my partner was winning.",
    Play.GIVE_AHEAD: "Gave the {card}, a counter, since my partner looked set to win the trick.",
    Play.NOTHING_TO_GIVE: "Played my lowest, having no king or 10 that I could give my partner.",
    Play.SAVE_MELD: "Spent the {card}, since we needed a counter to save our meld.",
    Play.PARTNER_UNSURE: "Played my lowest, since my partner's {best} might yet be beaten.",
    Play.GIVE_NOTHING: "Could not beat {winner}'s {best}, so gave no counter.",
    Play.ONLY_COUNTERS: "Could not beat {winner}'s {best}, and could play nothing but a counter.",
}
