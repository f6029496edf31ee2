"""What the solver can tell from one word of its memory."""

from typing import Annotated

from myhdl import always_comb

from rtl_py.common.entity import (
    Flipped,
    In,
    Out,
    Parts,
    bit,
    entity,
    only,
    prefixed,
)
from rtl_py.sudoku.solver.buses import (
    Cell,
    Guesses,
    Old,
)


@entity
def solver_count(
    mask: In,
    some: Out,  # at least one digit
    several: Out,  # at least two
    many: Out,  # at least three
) -> Parts:
    """Counts the digits of a mask as far as three, with no adder."""

    @always_comb
    def count() -> None:
        one = False
        two = False
        three = False
        for i in range(9):
            three = three or (two and mask[i] == 1)
            two = two or (one and mask[i] == 1)
            one = one or mask[i] == 1
        some.next = one
        several.next = two
        many.next = three

    return (count,)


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

    @always_comb
    def lowest() -> None:
        below = False
        for i in range(9):
            digits.next[i] = old.mask[i] and not below
            below = below or (bool(old.fixed) and old.mask[i])

    @always_comb
    def classify() -> None:
        recent = guesses.undoing and old.stamp >= guesses.depth
        cell.pair.next = not old.fixed and not many
        cell.stale.next = recent and old.stamp[0] != guesses.depth[0]
        cell.retry.next = recent and old.fixed and several

    return solver_count(mask=old.mask, some=bit(), several=several, many=many), lowest, classify
