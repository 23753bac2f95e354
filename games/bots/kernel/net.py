"""The small network that rates moves, and the sheet on which a choice is laid out for it.

A move is described by up to SLOTS features, each a number below 64. Every value of every feature
has a row of UNITS weights. The rows are added up, negative sums become zero, and the rating is the
first half of the sums less the second half. It is all integer work, so every machine agrees.
"""

import math
import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

from games.bots.kernel.bits import Ints, scrambled
from games.bots.kernel.compiler import compiled
from games.bots.kernel.wide import define

UNITS, SLOTS, VALUES = 32, 26, 64
STRIDE = VALUES + 1  # rows a power of two apart would crowd each other out of the processor's cache
BANK = SLOTS * STRIDE  # each kind of decision has a bank of rows to itself
SCALE = 64  # a move that rates this much higher is e times as likely to be chosen

# A sheet has a line for each move: the move, its rating, its margin, and the row of each feature.
# Features that several moves share are written only on the first of their lines, and 0 after that.
MOVE, RATING, MARGIN, FEATURES = range(4)
LINES = 20

# How much chance is added to ratings, in quarters. With USUAL, moves are chosen as SCALE says.
NO_NOISE, SHARP, USUAL, LOOSE = 0, 1, 4, 10
_GUMBEL = np.array([round(-SCALE * math.log(-math.log((n + 0.5) / 256))) for n in range(256)])


def blank_sheets(*shape: int) -> Ints:
    return np.zeros((*shape, LINES, FEATURES + SLOTS), np.int32)


def blank_weights(banks: int) -> Ints:
    return np.zeros((1 + banks * BANK, UNITS), np.int16)


@compiled
def choice(sheet: Ints, moves: int, noise: int, key: int) -> int:
    """The best rated move, after noise that depends on nothing but the key and the move."""
    best, most = 0, -(1 << 40)
    for line in range(moves):
        move = int(sheet[line, MOVE])
        rating = 4 * sheet[line, RATING] + noise * _GUMBEL[scrambled(key + move) & 255]
        best, most = (move, rating) if rating > most else (best, most)
    return best


class SumsType(types.Type):  # type: ignore[misc]
    """Numba's type for the sums of some rows, which stay in vector registers. They can be added."""


_SUMS = SumsType("sums")
_I32, _I64, _VECTOR = ir.IntType(32), ir.IntType(64), ir.VectorType(ir.IntType(16), UNITS)
register_model(SumsType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


@intrinsic  # type: ignore[untyped-decorator]
def noted(_: Any, weights: Any, line: Any, bank: Any, slot: Any, values: Any) -> Any:
    """Writes a tuple of features on a sheet's line, from one slot on, and sums their rows."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        rows, cells = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args[:2], arguments[:2], strict=True)
        )
        rows, sums = builder.bitcast(rows, _VECTOR.as_pointer()), _VECTOR(None)
        start = builder.add(builder.mul(arguments[2], _I64(BANK)), _I64(1))
        for number, kind in enumerate(values):
            value = builder.extract_value(arguments[4], number)
            value = builder.and_(context.cast(builder, value, kind, types.int64), _I64(VALUES - 1))
            place = builder.add(arguments[3], _I64(number))
            row = builder.add(builder.add(start, builder.mul(place, _I64(STRIDE))), value)
            cell = builder.gep(cells, [builder.add(place, _I64(FEATURES))])
            builder.store(builder.trunc(row, _I32), cell)
            sums = builder.add(sums, builder.load(builder.gep(rows, [row]), align=2))
        return sums

    return _SUMS(weights, line, types.int64, types.int64, values), emit


@intrinsic  # type: ignore[untyped-decorator]
def rating_of(_: Any, sums: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def halves(vector: Any) -> tuple[Any, Any]:
            half = vector.type.count // 2
            masks = (ir.VectorType(_I32, half)([*range(n, n + half)]) for n in (0, half))
            low, high = (builder.shuffle_vector(vector, vector, mask) for mask in masks)
            return low, high

        zeros, vector = _VECTOR(None), arguments[0]
        vector = builder.select(builder.icmp_signed(">", vector, zeros), vector, zeros)
        vector = builder.sub(*halves(vector))
        while vector.type.count > 1:
            vector = builder.add(*halves(vector))
        return builder.sext(builder.extract_element(vector, _I32(0)), _I64)

    return types.int64(_SUMS), emit


define(
    operator.add,
    lambda builder, first, second: builder.add(first, second),
    lambda *given: _SUMS(*given) if given == (_SUMS, _SUMS) else None,
    SumsType,
    SumsType,
)
