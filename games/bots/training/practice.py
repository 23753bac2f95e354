"""The compiled part of training: playing hands while trying every card, and finding gradients."""

from games.bots.kernel.bits import NONE, Ints, scrambled, size
from games.bots.kernel.compiler import entry
from games.bots.kernel.net import FEATURES, MOVE, SLOTS, UNITS, USUAL
from games.bots.kernel.play import after, opening
from games.bots.kernel.playouts import MIXED, PLAIN, next_card, play_out, style_of, write_ending
from games.bots.kernel.records import Records
from games.bots.kernel.stage import rules_of
from games.bots.kernel.wide import load
from games.bots.value.worth import Floats

# The columns that say where a choice came from: its stage, its seat, and how many lines it has.
STAGE, SEAT, LINES = range(3)


@entry
def practise(
    weights: Ints,
    stages: Records,
    share: int,
    seed: int,
    plays: Ints,
    ends: Ints,
    sheets: Ints,
    choices: Ints,
    endings: Ints,
) -> int:
    """Plays each stage out, filling in its plays and its ending, and says how many choices it kept.

    It keeps `share` in 256 of the choices. Each gets a sheet, and an ending for each of its lines
    in turn. The last sheet is scratch.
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
