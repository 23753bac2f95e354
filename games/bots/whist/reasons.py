"""The sentence for each of the shared rules of play."""

from games.bots.whist.playing import Play

PLAYS: dict[int, str] = {
    Play.DRAW_TRUMPS: "Led the {card} to draw trumps, since no opponent could beat it.",
    Play.FORCE_TRUMPS: "Led the {card} to drive out the higher trumps.",
    Play.ONLY_TRUMPS: "Had only trumps left to lead.",
    Play.CASH: "Led the {card}, since no opponent could hold a higher card of its suit.",
    Play.LEAD_TO_RUFF: "Led {suit}, which my partner lacks, in the hope that they can trump.",
    Play.LEAD_LOW: "Led my lowest card in {suit}, having no safe winner to cash in a plain suit.",
    Play.PARTNER_WINNING: "Played the card that I could best spare, since my partner was winning.",
    Play.CANNOT_WIN: "Could not beat the {best}, so played the card that I could best spare.",
    Play.WIN_CHEAPLY: "Last to play, I won with the cheapest card that would.",
    Play.TRUMP: "Trumped with the lowest card that would beat the {best}.",
    Play.TRUMP_HIGH: "Trumped high with the {card}, so as not to be overtrumped.",
    Play.WIN: "Went up with the {card}, the cheapest card that looked good enough to win.",
    Play.GO_HIGH: "Played the {card}, to make an opponent pay dearly to win the trick.",
    Play.SECOND_LOW: "Played low, with no sure winner and my partner still to play.",
}
