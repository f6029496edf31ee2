"""What the solver can tell from one word of its memory."""

from myhdl import always_comb

from rtl_py.common.entity import In, Out, Parts, bit, entity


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
    mask: In,
    fixed: In,
    stamp: In,
    depth: In,
    undoing: In,
    digits: Out,  # the mask, or for a fixed cell its lowest digit alone
    pair: Out,  # the cell is open and has no more than two candidates
    stale: Out,  # with `undoing`: it was last changed under the guess that has failed
    retry: Out,  # with `undoing`: it is that guess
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
            digits.next[i] = mask[i] and not below
            below = below or (bool(fixed) and mask[i])

    @always_comb
    def classify() -> None:
        recent = undoing and stamp >= depth
        pair.next = not fixed and not many
        stale.next = recent and stamp[0] != depth[0]
        retry.next = recent and fixed and several

    return solver_count(mask, bit(), several, many), lowest, classify
