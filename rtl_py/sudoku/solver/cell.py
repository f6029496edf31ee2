"""What the solver can tell from one word of its memory."""

from typing import Annotated

from myhdl import always_comb

from rtl_py.common.entity import (
    Flipped,
    In,
    Out,
    Parts,
    Wire,
    bit,
    bits,
    entity,
    only,
    prefixed,
)
from rtl_py.sudoku.solver.buses import (
    Cell,
    Guesses,
    Old,
)


def two_of(a: Wire, b: Wire, c: Wire) -> Wire:
    """At least two of the three are high."""
    return (a and b) or (c and (a or b))


@entity
def solver_count(
    mask: In,
    some: Out,  # at least one digit
    several: Out,  # at least two
    many: Out,  # at least three
) -> Parts:
    """Counts the digits of a mask as far as three, in three levels of LUTs.

    Each group of three digits is added up to a sum bit, worth one, and a carry, worth two.
    """
    sums, carries = bits(3), bits(3)

    @always_comb
    def add() -> None:
        for i in range(3):
            sums.next[i] = mask[3 * i] ^ mask[3 * i + 1] ^ mask[3 * i + 2]
            carries.next[i] = two_of(mask[3 * i], mask[3 * i + 1], mask[3 * i + 2])

    @always_comb
    def count() -> None:
        some.next = mask != 0
        several.next = carries != 0 or two_of(sums[0], sums[1], sums[2])
        four = two_of(carries[0], carries[1], carries[2])
        many.next = four or (carries != 0 and sums != 0) or sums == 0b111

    return add, count


@entity
def solver_cell(
    old: Annotated[Old, only("mask", "fixed", "stamp"), prefixed("")],
    guesses: Annotated[Guesses, only("depth", "undoing")],
    digits: Out,  # the mask, or for a fixed cell its lowest digit alone
    cell: Flipped[Cell],
) -> Parts:
    """Decodes a cell, with no clock.

    A guess is a fixed cell that keeps all its candidates: the lowest is being tried and the others
    wait their turn. Its stamp is the depth before it, and what follows from it is stamped one
    higher. So once `depth` has gone down by one, no true stamp is above `depth + 1`, and the lowest
    bit tells the two apart. The top bit of a hot cell's stamp may make it stale too early, which
    only means that it is worked out again.
    """
    several, many = bit(), bit()
    above, not_below = bits(3), bits(3)  # the stamp against the depth

    @always_comb
    def lowest() -> None:
        below = False
        for i in range(9):
            digits.next[i] = old.mask[i] and not below
            below = below or (bool(old.fixed) and old.mask[i])

    @always_comb
    def compare() -> None:
        # In pieces of two bits against two, which is one LUT.
        for i in range(3):
            above.next[i] = old.stamp[2 * i + 2 : 2 * i] > guesses.depth[2 * i + 2 : 2 * i]
            not_below.next[i] = old.stamp[2 * i + 2 : 2 * i] >= guesses.depth[2 * i + 2 : 2 * i]

    @always_comb
    def classify() -> None:
        later = above[2] or (not_below[2] and (above[1] or (not_below[1] and above[0])))
        cell.pair.next = not old.fixed and not many
        cell.stale.next = later and (guesses.undoing and old.stamp[0] != guesses.depth[0])
        cell.retry.next = guesses.undoing and not_below == 0b111 and old.fixed and several

    count = solver_count(mask=old.mask, some=bit(), several=several, many=many)
    return count, lowest, compare, classify
