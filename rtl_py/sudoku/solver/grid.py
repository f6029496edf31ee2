"""The solver's memory."""

from myhdl import always_comb, concat

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity
from rtl_py.common.memory import ram
from rtl_py.sudoku.solver.cell import solver_count
from rtl_py.sudoku.solver.codes import ALL_DIGITS


@entity
def solver_grid(
    clk: In,
    address: In,
    load: In,  # store `allowed`, as a clue or a blank; wins over `store`
    allowed: In,
    store: In,  # store the cell that the next five describe: see `solver_editor`
    mask: In,
    blank: In,
    chosen: In,
    hidden: In,
    hot: In,
    depth: In,
    deep: In,  # a cell that is the only place for two digits becomes hot
    some: Out,  # at once: `mask` holds at least one digit
    several: Out,  # at least two
    old_mask: Out,  # the word at `address`, two clocks later
    old_fixed: Out,
    old_stamp: Out,
) -> Parts:
    """A word for each cell: its candidates, whether it is fixed, and the depth of its last change.

    A hot cell is one to guess first. It has no bit of its own, but sets the top bit of its stamp.
    """
    data, word = bits(16), bits(16)
    write = bit()

    @always_comb
    def pack() -> None:
        write.next = load or store
        clue = not (allowed[0] and allowed[1])
        top = depth[5] or hot or (deep and hidden and several)
        fixed = chosen or (not several and not blank)
        if load:
            data.next = concat(clue, allowed)
        else:
            data.next = concat(top, depth[5:], fixed, mask)
            if blank:
                data.next[9:] = ALL_DIGITS

    @always_comb
    def unpack() -> None:
        old_mask.next = word[9:]
        old_fixed.next = word[9]
        old_stamp.next = word[16:10]

    return (
        ram(clk, address, write, data, word).named("solver_memory"),
        solver_count(mask, some, several, bit()),
        pack,
        unpack,
    )
