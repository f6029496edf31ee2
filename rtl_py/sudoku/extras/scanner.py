"""Works out, in the background, which digits the board rules out in each cell."""

from myhdl import always, always_comb, concat, modbv

from rtl_py.common.entity import In, Out, Parts, Wire, bit, bits, entity
from rtl_py.sudoku.engine.board import READ_CLOCKS
from rtl_py.sudoku.engine.cursor import ninths_counter

BOARD_SLOT = 4  # when the scanner has the board's RAM
PEER_SLOT = BOARD_SLOT + READ_CLOCKS
STEP_SLOT = 15


def tile_digit(down: Wire, across: Wire) -> Wire:
    """The digit whose mark sits in this third of a cell's height and width."""
    digit = modbv(0)[4:]
    for i in range(9):
        if down == i // 3 and across == i % 3:
            digit[:] = i + 1
    return digit


@entity
def cell_counter(clk: In, reset: In, step: In, address: Out, last: Out) -> Parts:
    """Steps through the 81 cells in reading order, and wraps."""
    down, across, row_done = bits(4), bits(4), bit()

    @always_comb
    def carry() -> None:
        row_done.next = step and across[3] and across[1]
        address.next = concat(down, across)
        last.next = down[3] and down[1] and across[3] and across[1]

    return (
        ninths_counter(clk, reset, step, bit(), across),
        ninths_counter(clk, reset, row_done, bit(), down),
        carry,
    )


@entity
def sudoku_scanner(
    clk: In,
    slot: In,
    restart: In,  # for one clock; straight from a register
    hurry: In,  # leave out the peers, and so `ruled_out`
    cursor: In,
    board_address: Out,  # taken in BOARD_SLOT
    shown: In,  # in PEER_SLOT
    cursor_digit: Out,  # at most 1,500 clocks behind the board and the cursor, unless `hurry`
    telling: Out,  # this round is about one place of one cell, as the next three say
    home: Out,
    place: Out,  # two base-3 digits: the third of the cell's height, and of its width
    ruled_out: Out,  # from slot 2: another cell of the row, column or box has the place's digit
    lap_done: Out,  # for one clock, after the last place of the last cell
) -> Parts:
    """For each cell in turn, gathers the digits in its row, column and box, then tells of all nine.

    It reads one cell in a round of 16 clocks, so a lap of the board takes under 5 milliseconds.
    """
    gathering = bit(True)
    taken = bits(10)  # by digit
    peer_step, peer_last, home_step, home_last, place_step = bit(), bit(), bit(), bit(), bit()
    round_end, listen = bit(), bit()
    related, at_cursor = bit(), bit()
    asked = bits(4)

    @always_comb
    def pace() -> None:
        telling.next = hurry or not gathering
        peer_step.next = round_end and not telling
        place_step.next = round_end and telling
        home_step.next = place_step and place[3] and place[1]
        lap_done.next = home_step and home_last

    @always(clk.posedge)
    def gather() -> None:
        round_end.next = slot == STEP_SLOT - 1
        listen.next = slot == PEER_SLOT - 1 and not telling
        same_row = board_address[8:4] == home[8:4]
        same_column = board_address[4:] == home[4:]
        same_box = board_address[8:6] == home[8:6] and board_address[4:2] == home[4:2]
        related.next = (same_row or same_column or same_box) and not (same_row and same_column)
        at_cursor.next = board_address == cursor
        if listen and at_cursor:
            cursor_digit.next = shown
        for i in range(1, 10):
            if telling and (home_step or hurry):
                taken.next[i] = False
            elif listen and related and shown == i:
                taken.next[i] = True
        if home_step or hurry:
            gathering.next = True
        elif peer_step and peer_last:
            gathering.next = False
        asked.next = tile_digit(place[4:2], place[2:])
        ruled_out.next = False
        for i in range(1, 10):
            if asked == i and taken[i]:
                ruled_out.next = True

    return (
        pace,
        cell_counter(clk, restart, home_step, home, home_last),
        cell_counter(clk, restart, peer_step, board_address, peer_last),
        ninths_counter(clk, restart, place_step, bit(), place),
        gather,
    )
