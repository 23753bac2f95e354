"""The compiled part of training: playing hands while trying every card, and finding gradients."""

from games.bots.kernel.bits import NONE, Ints, above, below, highest, lowest, scrambled, size
from games.bots.kernel.compiler import compiled, entry
from games.bots.kernel.net import FEATURES, MOVE, SLOTS, UNITS, USUAL
from games.bots.kernel.play import Position, TrickRules, after, opening
from games.bots.kernel.playouts import MIXED, PLAIN, next_card, play_out, style_of, write_ending
from games.bots.kernel.records import Records
from games.bots.kernel.stage import Stage, rules_of, still_out
from games.bots.kernel.wide import load
from games.bots.value.worth import Floats

# The columns that say where a choice came from: its stage, its seat, and how many lines it has.
STAGE, SEAT, LINES = range(3)


@compiled
def _of_equals(stage: Stage, rules: TrickRules, position: Position, card: int, draw: int) -> int:
    """Players mostly lead the highest of equal cards and follow with the lowest, but not always.

    The network takes the lowest every time, and beliefs that were fitted to that would mislead.
    """
    if rules.copies > 1 or (draw & 3 == 0) == (position.led == NONE):
        return card
    hand = load(stage.hands, position.seat) & ~position.gone
    rivals = (still_out(stage, position, hand) | position.trick) & above(card)
    equals = hand & above(card) & below(lowest(rivals)) if rivals else hand & above(card)
    return highest(equals) if equals else card


@entry
def practise(
    weights: Ints,
    stages: Records,
    share: int,
    any_equal: bool,
    seed: int,
    plays: Ints,
    ends: Ints,
    sheets: Ints,
    choices: Ints,
    endings: Ints,
) -> int:
    """Plays each stage out, filling in its plays and its ending, and says how many choices it kept.

    It keeps `share` in 256 of the choices. Each gets a sheet, and an ending for each of its lines
    in turn. The last sheet is scratch. With `any_equal`, the seats vary among equal cards.
    """
    kept = tried = 0
    scratch = sheets[len(sheets) - 1]
    for number in range(len(stages)):
        stage, key = stages[number], scrambled(seed + number)
        if stage.leader == NONE:
            continue
        rules, position = rules_of(stage), opening(stage.leader)
        while load(stage.hands, position.seat) & ~position.gone:
            seat, turn = position.seat, size(position.gone)
            style, draw = style_of(key, seat), scrambled(key + 4096 + turn)
            keeps = draw & 255 < share and kept < len(choices) and tried + 20 < len(endings)
            sheet = sheets[kept] if keeps else scratch
            style = style if style == PLAIN or not share else max(style, USUAL)
            card, lines = next_card(weights, stage, rules, position, style, key, sheet)
            if keeps and lines > 1:
                choices[kept, STAGE], choices[kept, SEAT], choices[kept, LINES] = (
                    number,
                    seat,
                    lines,
                )
                for line in range(lines):
                    start = after(rules, position, sheet[line, MOVE])
                    ending = endings[tried + line]
                    play_out(weights, stage, start, seat, MIXED, draw >> 8, scratch, ending)
                kept, tried = kept + 1, tried + lines
            card = _of_equals(stage, rules, position, card, draw) if any_equal else card
            plays[number, turn], position = card, after(rules, position, card)
        write_ending(ends[number], position)
    return kept


@entry
def add_gradients(
    weights: Ints, sheets: Ints, lines: Ints, slopes: Floats, rows: Ints, sums: Floats, out: Floats
) -> None:
    """Adds each line's slope to the weights that rate it. `rows` and `sums` are scratch."""
    done = 0
    for number in range(len(lines)):
        for slot in range(SLOTS):
            rows[slot] = 0
        for line in range(lines[number]):
            slope, done = slopes[done], done + 1
            for slot in range(SLOTS):
                rows[slot] = sheets[number, line, FEATURES + slot] or rows[slot]
            if slope == 0:
                continue
            for unit in range(UNITS):
                total = 0
                for slot in range(SLOTS):
                    total += weights[rows[slot], unit]
                sums[unit] = (total > 0) * (slope if unit < UNITS // 2 else -slope)
            for slot in range(SLOTS):
                for unit in range(UNITS):
                    out[rows[slot], unit] += sums[unit]
