"""Careful's card in Bid Whist: its own rules of thumb, ahead of those that it shares."""

from games.bots.kernel.bits import highest, lowest, size
from games.bots.sight import Sight
from games.bots.whist.playing import follow, lead_plain


def rule_of_thumb(sight: Sight) -> int:
    if not sight.leading:
        return follow(sight, second_hand_low=True)
    trumps, theirs = sight.legal & sight.trumps, sight.against & sight.trumps
    if trumps and theirs and not sight.defending:
        top = highest(trumps)
        if sight.mate == sight.maker or not sight.over(top):
            return top
        if 2 * size(trumps) > size(theirs) + 1:
            return top if size(sight.equals(top)) > 1 else lowest(trumps)
    return lead_plain(sight)
