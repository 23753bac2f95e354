"""The reasons that Careful gives in Spades."""

from games.bots.wording.reasons import Reason


class Call(Reason):
    COUNT = "Bid {bid}, having counted {tricks} from high cards, spades and short suits."
    ALLOWING_FOR_BIDS = "Bid {bid}, having counted {tricks} and allowed for the earlier bids."
    SURE_SPADES = "Bid {bid}, since my spades alone were sure to take that many."
    NIL = "Bid Nil, since my cards looked low enough to lose every trick."
    OPPOSITE_NIL = "Bid {bid}, having counted {tricks} and allowed for my partner's Nil."
    NO_ROOM = "Bid only {bid}, since my partner's bid left no room for more."
    NIL_FOR_ROOM = "Bid Nil, since my partner had bid all thirteen tricks."
    HOPELESS_NIL = "Bid 1 over my partner's 13, since a sure spade trick made Nil hopeless."
    NO_NIL = "Bid 1 on a weak hand, since Nil looked too risky."
    ENOUGH = "Bid a safe {bid}, since making our bid would win the match."
    OUTSCORE = "Stretched to {bid}, so as to finish ahead if both sides made their bids."
    BID_TO_SET = "Stretched to {bid}, since the other side would go out unless we set them."


class Aim(Reason):
    """What a seat is playing for. These fill the {aim} of a sentence about a card."""

    CONTRACT = "we still needed tricks"
    SET = "we might still set the other side"
    SETTLED = "both contracts were settled"
    COVERED = "my sure spades covered what we still needed"
    TOO_MANY_BAGS = "we needed no more tricks and a set was not worth the bags"
    BROKEN_NIL = "the tricks of a failed Nil do not count towards our bid"
    NIL = "I had bid Nil"


class Play(Reason):
    """Here {suit} is singular, as in "a heart", and not plural."""

    CASH = "Led the {card}, since no one else had a higher {suit}."
    DRIVE_OUT = "Led the {card} to drive out the one higher {suit} and set up my next."
    LEAD_TO_RUFF = "Led a {suit}, since my partner had none and might trump it."
    LEAD_SHORT = "Led from my short {suit}s, hoping to trump that suit later."
    LEAD_LOW = "Led my lowest {suit}, the lead that looked least likely to cost a trick."
    LEAD_INTO_TRUMP = "Led my lowest {suit}, since an opponent had none and might trump it."
    MUST_OVERTAKE = "Had only cards that beat my partner's {best}, so played the lowest."
    PARTNER_SURE = "Played the card I could best spare, since my partner's {best} {sure}."
    PARTNER_WINNING = "Played the card I could best spare, since my partner was winning."
    CANNOT_WIN = "Could not beat the {best}, so played the card I could best spare."
    WIN_CHEAPLY = "Last to play, I won with my cheapest winner, since {aim}."
    THIRD_HIGH = "Third to play, I went high with the {card}, since {aim}."
    BEAT_CHEAPLY = "Beat the {best} as cheaply as I could, since {aim}."
    SECOND_TOP = "Went up with the {card}, since no one else had a higher {suit}."
    SECOND_HIGH = "Went up with the {card}, to win the trick or force out a higher card."
    SECOND_LOW = "Second to play, I played low, since my partner would play last."
    TRUMP = "Trumped with my lowest spade that beat the {best}, since {aim}."
    KEEP_TRUMPS = "Did not trump, since a spade looked likely to be worth more later."
    LEAD_TO_LOSE = "Led my lowest {suit} in the hope of losing the trick, since {aim}."
    DUCK = "Got rid of the {card} where it could not win, since {aim}."
    CANNOT_DUCK = "Had nothing under the {best}, so played my lowest and hoped to be beaten."
    FORCED_TO_WIN = "Had nothing under the {best}, so got rid of my highest {suit}."
    COVER_LEAD_VOID = "Led a {suit}, since my partner had none and their Nil was safe there."
    COVER_LEAD_HIGH = "Led my highest {suit} to cover my partner's Nil."
    COVER_OVERTAKE = "Overtook my partner's {best} to save their Nil."
    COVER_HIGH = "Played my highest {suit} ahead of my partner, to cover their Nil."
    COVER_TRUMP = "Trumped ahead of my partner, to cover their Nil."
    COVER_SAVE = "Played low, keeping my higher cards to cover my partner's Nil later."
    ATTACK_LEAD = "Led my lowest {suit} to try to force a trick on the opposing Nil."
    ATTACK_DUCK = "Stayed under the {best} to leave {winner}'s Nil winning the trick."
    ATTACK_SAVE = "Could not win, so shed my highest {suit} and kept low ones against the Nil."
    ATTACK_LOW = "Kept the trick low, since the opposing Nil had still to play to it."
