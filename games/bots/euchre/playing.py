"""Careful's card in Euchre: its own rules of thumb, ahead of those that it shares."""

from games.bots.euchre.conventions import is_alone
from games.bots.kernel.bits import highest, lowest, size
from games.bots.sight import Sight
from games.bots.whist.playing import follow, lead_plain, plain_winners


def rule_of_thumb(sight: Sight) -> int:
    if not sight.leading:
        return follow(sight, second_hand_low=sight.led == sight.rules.trump)
    trumps = sight.legal & sight.trumps
    if not trumps or trumps == sight.legal or not sight.against & sight.trumps:
        return highest(trumps) if trumps and _wants_all_five(sight) else lead_plain(sight)
    top, cashing = highest(trumps), plain_winners(sight) != 0
    if sight.seat == sight.maker:
        if not sight.over(top):
            return top
        if size(trumps) > (1 if cashing else 2):
            return top if size(sight.equals(top)) > 1 else lowest(trumps)
    elif sight.mate == sight.maker:
        if not sight.position.gone & sight.trumps:
            return top
    elif not sight.over(top) and size(sight.hand) == 2 and cashing:
        return top
    return lead_plain(sight)


def _wants_all_five(sight: Sight) -> bool:
    """Whether a loner, whose point is safe, runs its trumps in the hope of a wrong discard."""
    sure = size(sight.masters(sight.hand & sight.trumps)) >= sight.needs
    return sight.seat == sight.maker and is_alone(sight, sight.seat) and sure
