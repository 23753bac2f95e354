"""The sentence for each of Careful's rules."""

from games.bots.kernel.bits import Cards
from games.bots.layout import Scene
from games.bots.spades.counting import expected_tricks
from games.bots.spades.playing import aim_of
from games.bots.spades.rules import Aim, Bid, Play
from games.bots.spades.sight import sight_of
from games.bots.spades.terms import TABLE, Terms
from games.engine.cards import SUIT_NAMES, Card, card_name
from games.engine.view import SeatView

BIDS = {
    Bid.COUNT: "Bid {bid}, having counted {tricks} from high cards, spades and short suits.",
    Bid.ALLOWING_FOR_BIDS: "Bid {bid}, having counted {tricks} and allowed for the earlier bids.",
    Bid.SURE_SPADES: "Bid {bid}, since my spades alone were sure to take that many.",
    Bid.NIL: "Bid Nil, since my cards looked low enough to lose every trick.",
    Bid.OPPOSITE_NIL: "Bid {bid}, having counted {tricks} and allowed for my partner's Nil.",
    Bid.NO_ROOM: "Bid only {bid}, since my partner's bid left no room for more.",
    Bid.NIL_FOR_ROOM: "Bid Nil, since my partner had bid all thirteen tricks.",
    Bid.HOPELESS_NIL: "Bid 1 over my partner's 13, since a sure spade trick made Nil hopeless.",
    Bid.NO_NIL: "Bid 1 on a weak hand, since Nil looked too risky.",
    Bid.ENOUGH: "Bid a safe {bid}, since making our bid would win the match.",
    Bid.OUTSCORE: "Stretched to {bid}, so as to finish ahead if both sides made their bids.",
    Bid.BID_TO_SET: "Stretched to {bid}, since the other side would go out unless we set them.",
}

AIMS = {
    Aim.CONTRACT: "we still needed tricks",
    Aim.SET: "we might still set the other side",
    Aim.SETTLED: "both contracts were settled",
    Aim.COVERED: "my sure spades covered what we still needed",
    Aim.TOO_MANY_BAGS: "we needed no more tricks and a set was not worth the bags",
    Aim.BROKEN_NIL: "the tricks of a failed Nil do not count towards our bid",
    Aim.NIL: "I had bid Nil",
}

PLAYS = {
    Play.CASH: "Led the {card}, since no one else had a higher {suit}.",
    Play.DRIVE_OUT: "Led the {card} to drive out the one higher {suit} and set up my next.",
    Play.LEAD_TO_RUFF: "Led a {suit}, since my partner had none and might trump it.",
    Play.LEAD_SHORT: "Led from my short {suit}s, hoping to trump that suit later.",
    Play.LEAD_LOW: "Led my lowest {suit}, the lead that looked least likely to cost a trick.",
    Play.LEAD_INTO_TRUMP: "Led my lowest {suit}, since an opponent had none and might trump it.",
    Play.MUST_OVERTAKE: "Had only cards that beat my partner's {best}, so played the lowest.",
    Play.PARTNER_SURE: "Played the card I could best spare, since my partner's {best} {sure}.",
    Play.PARTNER_WINNING: "Played the card I could best spare, since my partner was winning.",
    Play.CANNOT_WIN: "Could not beat the {best}, so played the card I could best spare.",
    Play.WIN_CHEAPLY: "Last to play, I won with my cheapest winner, since {aim}.",
    Play.THIRD_HIGH: "Third to play, I went high with the {card}, since {aim}.",
    Play.BEAT_CHEAPLY: "Beat the {best} as cheaply as I could, since {aim}.",
    Play.SECOND_TOP: "Went up with the {card}, since no one else had a higher {suit}.",
    Play.SECOND_HIGH: "Went up with the {card}, to win the trick or force out a higher card.",
    Play.SECOND_LOW: "Second to play, I played low, since my partner would play last.",
    Play.TRUMP: "Trumped with my lowest spade that beat the {best}, since {aim}.",
    Play.KEEP_TRUMPS: "Did not trump, since a spade looked likely to be worth more later.",
    Play.LEAD_TO_LOSE: "Led my lowest {suit} in the hope of losing the trick, since {aim}.",
    Play.DUCK: "Got rid of the {card} where it could not win, since {aim}.",
    Play.CANNOT_DUCK: "Had nothing under the {best}, so played my lowest and hoped to be beaten.",
    Play.FORCED_TO_WIN: "Had nothing under the {best}, so got rid of my highest {suit}.",
    Play.COVER_LEAD_VOID: "Led a {suit}, since my partner had none and their Nil was safe there.",
    Play.COVER_LEAD_HIGH: "Led my highest {suit} to cover my partner's Nil.",
    Play.COVER_OVERTAKE: "Overtook my partner's {best} to save their Nil.",
    Play.COVER_HIGH: "Played my highest {suit} ahead of my partner, to cover their Nil.",
    Play.COVER_TRUMP: "Trumped ahead of my partner, to cover their Nil.",
    Play.COVER_SAVE: "Played low, keeping my higher cards to cover my partner's Nil later.",
    Play.ATTACK_LEAD: "Led my lowest {suit} to try to force a trick on the opposing Nil.",
    Play.ATTACK_DUCK: "Stayed under the {best} to leave {winner}'s Nil winning the trick.",
    Play.ATTACK_SAVE: "Could not win, so shed my highest {suit} and kept low ones against the Nil.",
    Play.ATTACK_LOW: "Kept the trick low, since the opposing Nil had still to play to it.",
}


def for_bid(rule: Bid, bid: int, hand: Cards) -> str:
    return BIDS[rule].format(bid=bid, tricks=f"about {max(expected_tricks(hand), 0):.1f} tricks")


def for_card(rule: Play, card: Card, view: SeatView, scene: Scene, terms: Terms) -> str:
    aim = Aim(aim_of(terms, scene.position, sight_of(TABLE, scene.position, scene.hand)))
    facts = {"card": card_name(card), "suit": SUIT_NAMES[card[1]][:-1], "aim": AIMS[aim]}
    if view.trick:
        best = view.ranking.winning(view.trick)
        sure = "had won the trick" if len(view.trick) == 3 else "looked sure to win"
        facts |= {"best": card_name(best.action), "winner": best.seat.title, "sure": sure}
    return PLAYS[rule].format(**facts)
