"""Between the board's digits and the solver's masks of candidates."""

from myhdl import always, always_comb, concat

from rtl_py.common.entity import (
    Flipped,
    In,
    Out,
    Parts,
    bit,
    bits,
    entity,
)
from rtl_py.sudoku.engine.buses import Probe
from rtl_py.sudoku.schedule import (
    DIGIT_STANDS_BIT,
    FIRST_COUNTING_SLOT,
    FIRST_SLOT,
    LAST_COUNTING_SLOT,
)


@entity
def sudoku_probe(
    clk: In,
    slot: In,
    shown: In,  # a cell's digit, or 0
    allowed: Out,  # the same as a mask: that digit alone, or all nine
    candidates: In,  # the solver's mask for the cell, from CANDIDATES_SLOT
    counting: In,  # steady for the sweep
    coin: In,  # a random bit on every clock
    probe: Flipped[Probe],
) -> Parts:
    """Asks about one candidate on each clock, which is far smaller than looking at nine at once.

    Asked about all nine digits in turn, it counts them. Asked about random ones until one is
    possible, it makes a fair choice, or reads out a solved cell.
    """
    in_window = bit()
    by_digit, top = bits(16), candidates(9, 7)

    @always_comb
    def expand() -> None:
        for i in range(9):
            allowed.next[i] = shown == 0 or shown == i + 1

    @always_comb
    def look() -> None:
        # The places of digits that never occur repeat their neighbours, which costs least.
        by_digit.next = concat(top, top, top, top, candidates[7:], candidates[0])

    @always(clk.posedge)
    def ask() -> None:
        probe.possible.next = by_digit[probe.digit]
        if counting or (coin and not slot[DIGIT_STANDS_BIT]):
            if probe.digit[3] and probe.digit[0]:
                probe.digit.next = 1
            else:
                probe.digit.next = probe.digit + 1
        in_window.next = slot >= FIRST_COUNTING_SLOT - 1 and slot < LAST_COUNTING_SLOT
        if slot == FIRST_SLOT:
            probe.count.next = 0
        elif in_window and probe.possible:
            probe.count.next = probe.count + 1

    return expand, look, ask
