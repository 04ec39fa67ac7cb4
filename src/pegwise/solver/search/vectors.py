"""The innermost loops, written as portable LLVM vector code because Numba's own loops cannot keep
twenty vectors of counters in registers."""

from collections.abc import Callable
from typing import Any

import llvmlite.ir as ir  # type: ignore[import-untyped]
import numba.core.cgutils
import numba.extending

from pegwise.rules.board import MAX_PEGS
from pegwise.solver.search.workspace import BATCH, LANES, losing_clues
from pegwise.solver.space import clue_numbers

# Numba's annotations do not describe its code generator.
types: Any = numba.types
cgutils: Any = numba.core.cgutils
intrinsic: Callable[..., Callable[..., Any]] = numba.extending.intrinsic

_BYTE, _SHORT, _WORD = ir.IntType(8), ir.IntType(16), ir.IntType(64)
_BYTES, _SHORTS = ir.VectorType(_BYTE, LANES), ir.VectorType(_SHORT, LANES)
# Seven counters and their seven clues fit in sixteen registers.
_CLUES_PER_SWEEP = 7


@intrinsic
def popcount(_: Any, word: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, words: builder.ctpop(words[0])


@intrinsic(prefer_literal=True)
def scratch(_: Any, length: Any, dtype: Any) -> Any:
    """A pointer to uninitialised room on the stack, for a constant number of items."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return cgutils.alloca_once(builder, context.get_data_type(dtype.instance_type), length.literal_value)

    return types.CPointer(dtype.instance_type)(length, dtype), generate


def _tally(mixes: bool) -> Callable[..., Any]:
    @intrinsic
    def tally(
        _: Any, pegs: Any, planes: Any, offsets: Any, start: Any, count: Any, sizes: Any, excess: Any
    ) -> Any:
        """Splits up to 255 codes by each lane of one block, whose planes are at the address `planes`.

        `offsets` locates each code's traits in the block, from the `start`th code on.
        Writes `sizes[part, lane]`, and `excess[lane]`:
        how many tries beyond `2 * count - 1` that lane needs at least. Returns the least excess.
        """

        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            least = cgutils.alloca_once(builder, _SHORT)
            scored = cgutils.alloca_once(builder, _BYTES, BATCH)
            for pegs in range(2, MAX_PEGS + 1):
                with builder.if_then(builder.icmp_signed("==", arguments[0], _WORD(pegs))):
                    traits = range(pegs if mixes else 0, 2 * pegs)
                    scores = list(range(pegs + 1)) if mixes else clue_numbers(pegs)
                    parts = _count_parts(builder, traits, scores, scored, *arguments[1:5])
                    for index, part in enumerate(parts):
                        builder.store(
                            part, _vector_at(builder, arguments[5], _WORD(index * LANES), _BYTES), 1
                        )
                    excess = _excess(builder, pegs, parts, mixes)
                    builder.store(excess, _vector_at(builder, arguments[6], _WORD(0), _SHORTS), 1)
                    builder.store(_call(builder, f"vector.reduce.umin.v{LANES}i16", _SHORT, excess), least)
            return builder.zext(builder.load(least), _WORD)

        arguments = types.int64, types.uintp, offsets, types.int64, types.int64, sizes, excess
        return types.int64(*arguments), generate

    return tally


# The first's lanes are guesses, and its parts are clues. The second's are mixes, and numbers of pegs found.
tally_block, tally_mixes = _tally(mixes=False), _tally(mixes=True)


def _count_parts(
    builder: Any,
    traits: range,
    scores: list[int],
    scored: Any,
    planes: Any,
    offsets: Any,
    start: Any,
    count: Any,
) -> list[Any]:
    block = builder.inttoptr(planes, _BYTE.as_pointer())
    with cgutils.for_range(builder, count) as loop:
        clues, first = _each(0), builder.mul(builder.add(start, loop.index), _WORD(traits.stop))
        for trait in traits:
            offset = builder.load(builder.gep(offsets, [builder.add(first, _WORD(trait))]))
            plane = _vector_at(builder, block, builder.zext(offset, _WORD), _BYTES)
            clues = builder.add(clues, builder.load(plane, align=1))
        builder.store(clues, builder.gep(scored, [loop.index]))
    parts = [(score, cgutils.alloca_once_value(builder, _each(0))) for score in scores]
    for first in range(0, len(parts), _CLUES_PER_SWEEP):
        with cgutils.for_range(builder, count) as loop:
            clues = builder.load(builder.gep(scored, [loop.index]))
            for score, part in parts[first : first + _CLUES_PER_SWEEP]:
                matches = builder.zext(builder.icmp_unsigned("==", clues, _each(score)), _BYTES)
                builder.store(builder.add(builder.load(part), matches), part)
    return [builder.load(part) for _, part in parts]


def _excess(builder: Any, pegs: int, parts: list[Any], mixes: bool) -> Any:
    """One try if the guess cannot win; in each part, one for each code past the first, and one more for
    each code past those that two tries can crack. A mix's part can become several."""
    *others, win = parts
    ways = [1] * len(others)
    if mixes:
        win = _call(builder, f"umin.v{LANES}i8", _BYTES, win, _each(1))
        others, ways = [*others, builder.sub(parts[-1], win)], losing_clues(pegs)
    excess = builder.zext(builder.sub(_each(1), win), _SHORTS)
    for capacity in (1, len(clue_numbers(pegs))):
        past = _each(0)
        for part, clues in zip(others, ways, strict=True):
            room = _each(clues * capacity)
            past = builder.add(past, _call(builder, f"usub.sat.v{LANES}i8", _BYTES, part, room))
        excess = builder.add(excess, builder.zext(past, _SHORTS))
    return excess


def _each(value: int) -> Any:
    return ir.Constant(_BYTES, [value] * LANES)


def _vector_at(builder: Any, pointer: Any, index: Any, vector: Any) -> Any:
    return builder.bitcast(builder.gep(pointer, [index]), vector.as_pointer())


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, f"llvm.{name}"), arguments)
