"""The reasons that Careful gives in Pinochle."""

from games.bots.wording.reasons import Reason


class Call(Reason):
    WORTH_IT = "Counted {meld} meld and about {tricks} in tricks, plus my partner's meld."
    CERTAIN = "Bid on certain meld: my own {meld} covered it."
    OVER_PARTNER = (
        "Bid over my partner with a strong hand: {meld} meld and about {tricks} in tricks."
    )
    FORCED = "Had to bid 20 as dealer, since the other three passed."
    TOO_HIGH = "Passed, since {meld} meld and about {tricks} in tricks made {bid} too risky."
    LEFT_TO_PARTNER = "Passed, since my partner held the bid and I was not clearly stronger."
    SHAPELESS = "Passed, with no long suit and little meld."
    CEILING = "Had to pass, since no higher bid is allowed."
    NAME = "Named {suit}, my best for meld and control together: {meld} meld and {trumps}."


class Play(Reason):
    DRAW_TRUMPS = "Led the {card} to draw trumps, since no opponent could beat it."
    FORCE_TRUMPS = "Led the {card}, which is no counter, to drive out the higher trumps."
    BARE_TRUMP_ACE = "Led my bare ace of trumps before its twin could catch it."
    CASH = "Led the {card}, since no higher card of its suit was out."
    LEAD_TO_SHOWN = "Led {suit}, in which my partner's meld showed a likely winner."
    LEAD_TO_RUFF = "Led {suit}, which my partner lacks, in the hope that they can trump."
    LEAD_TO_FORCE = "Led low in {suit}, which an opponent lacks, to force out a trump."
    LEAD_LOW = "Led my lowest card in {suit}, having no safe winner to cash in a side suit."
    KEEP_LAST_TRUMP = "Led the {card}, to keep my trump for the last trick."
    ONLY_TRUMPS = "Had only trumps left to lead."
    WIN_WITH_COUNTER = "Beat the {best} with the {card}, to bring a counter home."
    WIN = "Beat the {best} with the cheapest card that looked good enough to win."
    BEAT_CHEAPLY = "Beat the {best} cheaply, since the next seat might beat any card of mine."
    LEAVE_TO_PARTNER = "Beat the {best} cheaply, since my partner looked set to win the trick."
    GIVE_COUNTER = "Gave the {card}, a counter, to the trick that my partner was winning."
    GIVE_AHEAD = "Gave the {card}, a counter, since my partner looked set to win the trick."
    NOTHING_TO_GIVE = "Played my lowest, having no king or 10 that I could give my partner."
    SAVE_MELD = "Spent the {card}, since we needed a counter to save our meld."
    PARTNER_UNSURE = "Played my lowest, since my partner's {best} might yet be beaten."
    GIVE_NOTHING = "Could not beat {winner}'s {best}, so gave no counter."
    ONLY_COUNTERS = "Could not beat {winner}'s {best}, and could play nothing but a counter."
