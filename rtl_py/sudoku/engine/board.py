"""The board in memory: what a cell's word means, and who may use the one port when.

A cell's address is four base-3 digits of two bits each: band, row, stack, column. Its word holds
the solution in the upper four bits and the entry in the lower four. An entry is empty, the player's
own digit, or one of the three locked kinds, which all show the solution.
"""

from myhdl import always_comb

from rtl_py.common.entity import In, Out, Parts, entity
from rtl_py.sudoku.schedule import READ_CLOCKS as READ_CLOCKS
from rtl_py.sudoku.schedule import SCREEN_SLOT
from rtl_py.sudoku.schedule import WORD_SLOT as WORD_SLOT

ENTRY_EMPTY = 0b0000
ENTRY_CLUE = 0b1100
ENTRY_UNTRIED_CLUE = 0b1101  # the generator has yet to try the puzzle without it
ENTRY_REVEALED = 0b1110  # by a hint, or by Solve


@entity
def sudoku_board(
    slot: In,
    screen_address: In,  # read in SCREEN_SLOT
    engine_address: In,  # read or written in the other slots
    ram_address: Out,
    ram_q: In,
    shown: Out,  # the digit to be seen, or 0. Like the flags, READ_CLOCKS after the address
    empty: Out,
    locked: Out,
    revealed: Out,
    untried: Out,
    mistaken: Out,  # the player's digit is not the solution's
) -> Parts:
    """Shares the board's memory by fixed time slots, and reads the meaning of its words.

    Nothing arbitrates, so the picture never waits, whatever the engine is doing.
    """

    @always_comb
    def share() -> None:
        if slot == SCREEN_SLOT:
            ram_address.next = screen_address
        else:
            ram_address.next = engine_address

    @always_comb
    def interpret() -> None:
        empty.next = ram_q[4:] == ENTRY_EMPTY
        locked.next = ram_q[3] and ram_q[2]
        revealed.next = locked and ram_q[1]
        untried.next = locked and ram_q[0]
        mistaken.next = not empty and not locked and ram_q[4:] != ram_q[8:4]
        if locked:
            shown.next = ram_q[8:4]
        else:
            shown.next = ram_q[4:]

    return share, interpret
