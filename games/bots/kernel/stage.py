"""All that is settled before the first lead, in the same terms for every game."""

from dataclasses import dataclass

from games.bots.kernel.bits import NONE, PILES, REST, BySeat, Cards, Ints, at, size
from games.bots.kernel.compiler import compiled, entry
from games.bots.kernel.play import Position, TrickRules, after, opening, partner
from games.bots.kernel.records import Records, card_sets, numbers
from games.bots.kernel.wide import WideArray, load

# A seat's stance says what kind of game it has to play. The last two are for a contract that is
# played in a way of its own, such as alone or in no trump.
MAKER, HELPER, DEFENDER, ODD_MAKER, ODD_DEFENDER = range(5)
# Where there is no maker the stance is 0, or one of these while a Nil has taken no trick.
OWN_NIL, COVERING, ATTACKING = 1, 2, 3
STANCES = 5
DECK, COUNTING = 0, 1


@dataclass
class Stage:
    """Goals are in counters where the game has them, and otherwise in tricks."""

    copies: int
    must_beat: int
    break_trumps: int
    last_trick: int = 0  # what it is worth, in counters
    trump: int = NONE
    sitting_out: int = 0
    leader: int = NONE  # NONE for a hand that is not played
    maker: int = NONE
    nils: int = 0  # a bit for each seat that bid Nil
    mode: int = 0  # anything else, below 16, that should change how this game's cards are played
    sees_rest: int = NONE  # a seat that knows all the cards that are out of play
    stances: list[int] = numbers(4)
    claims: list[int] = numbers(4)  # the tricks that each seat's calls have promised
    goals: list[int] = numbers(2)  # what each side needs, to make the contract or to set it
    saves: list[int] = numbers(2)  # what each side needs to keep its meld
    sets: WideArray = card_sets(2)  # DECK, and the cards that are COUNTING
    hands: WideArray = card_sets(PILES)
    shown: WideArray = card_sets(4)  # what everyone saw a seat meld or pick up
    given: WideArray = card_sets(4)  # what a seat passed to its partner and did not get back
    dead: WideArray = card_sets(4)  # what a seat saw go out of play


@compiled
def rules_of(stage: Stage) -> TrickRules:
    return TrickRules(
        load(stage.sets, DECK),
        stage.trump,
        load(stage.sets, COUNTING),
        stage.sitting_out,
        stage.copies,
        stage.must_beat,
        stage.break_trumps != 0,
    )


@compiled
def replayed(stage: Stage, plays: Ints) -> Position:
    rules, position = rules_of(stage), opening(stage.leader)
    for number in range(len(plays)):
        position = after(rules, position, plays[number])
    return position


@compiled
def set_stances(stage: Stage, maker: int, odd: bool) -> None:
    stage.maker = maker
    stage.stances[maker] = ODD_MAKER if odd else MAKER
    stage.stances[partner(maker)] = ODD_MAKER if odd else HELPER
    stage.stances[maker ^ 1] = stage.stances[maker ^ 3] = ODD_DEFENDER if odd else DEFENDER


@compiled
def live_nils(stage: Stage, position: Position) -> int:
    """A bit for each Nil that has taken no trick."""
    south, west, north, east = position.taken
    return stage.nils & ((south == 0) | (west == 0) << 1 | (north == 0) << 2 | (east == 0) << 3)


@compiled
def stance_of(stage: Stage, position: Position) -> int:
    nils, seat = live_nils(stage, position), position.seat
    if not nils:
        return stage.stances[seat]
    return OWN_NIL if nils >> seat & 1 else COVERING if nils >> partner(seat) & 1 else ATTACKING


@compiled
def gathered(stage: Stage, position: Position, seat: int) -> int:
    """What a seat's side has towards its goal. The tricks of a Nil count for nothing."""
    mate = partner(seat)
    if stage.last_trick:
        return at(position.counters, seat) + at(position.counters, mate)
    own, partners = at(position.taken, seat), at(position.taken, mate)
    return own * (~stage.nils >> seat & 1) + partners * (~stage.nils >> mate & 1)


@compiled
def needs(stage: Stage, position: Position, seat: int) -> int:
    """How far a seat's side is short of its goal. It is negative once the side has more."""
    return stage.goals[seat & 1] - gathered(stage, position, seat)


@compiled
def still_to_win(stage: Stage, position: Position, hand: Cards) -> int:
    """The counters or tricks that nobody has won yet, given the hand of the seat to act."""
    if not stage.last_trick:
        return size(hand)
    return size(load(stage.sets, COUNTING) & (~position.gone | position.trick)) + stage.last_trick


@compiled
def still_out(stage: Stage, position: Position, hand: Cards) -> Cards:
    """The cards that another seat might hold, for all that the seat to act knows."""
    out = load(stage.sets, DECK) & ~position.gone & ~hand & ~load(stage.dead, position.seat)
    return out & ~load(stage.hands, REST) if stage.sees_rest == position.seat else out


@compiled
def placed(stage: Stage, viewer: int, seat: int) -> Cards:
    """The cards that the viewer has seen in another seat's hand."""
    shown = load(stage.shown, seat)
    return shown | load(stage.given, viewer) if seat == partner(viewer) else shown


@compiled
def may_hold(stage: Stage, position: Position, out: Cards, seat: int) -> Cards:
    """Those of the cards that are out that another seat may have."""
    viewer = position.seat
    seen = placed(stage, viewer, viewer ^ 1) | placed(stage, viewer, viewer ^ 2)
    seen |= placed(stage, viewer, viewer ^ 3)
    cards = out & ~at(position.lacks, seat) & (~seen | placed(stage, viewer, seat))
    return cards & (stage.sitting_out >> seat & 1) - 1


@entry
def outlook(stages: Records, plays: Ints) -> tuple[Position, Cards, BySeat[Cards]]:
    """For the seat to act: the position, what is still out, and what each seat may hold of it."""
    stage = stages[0]
    position = replayed(stage, plays)
    out = still_out(stage, position, load(stage.hands, position.seat))
    south, west = may_hold(stage, position, out, 0), may_hold(stage, position, out, 1)
    north, east = may_hold(stage, position, out, 2), may_hold(stage, position, out, 3)
    return position, out, (south, west, north, east)
