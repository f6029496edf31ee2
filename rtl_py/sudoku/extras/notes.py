"""The memory of pencil marks and clashes."""

from myhdl import always, always_comb, concat, intbv, modbv

from rtl_py.common.entity import In, Out, Parts, Wire, bit, bits, entity, reset_line
from rtl_py.common.memory import ram
from rtl_py.sudoku.engine.board import WORD_SLOT
from rtl_py.sudoku.engine.jobs import JOB_CLEAR, JOB_SCRUB
from rtl_py.sudoku.extras.scanner import STEP_SLOT, sudoku_scanner, tile_digit

# The address is a register, so a word is read three clocks after its slot, and written one after.
MARK_SLOT = 8  # for the screen, which reads the other plane in the next slot
CLASH_SLOT = 13  # for the screen again, once it knows the cell's digit
EDIT_WRITE_SLOT = 4
RULING_SLOT = 5

NO_PLACE = 0b1111


def packed_tile(tile: Wire) -> Wire:
    """Three base-3 digits in five bits: a 2 in the last place goes where the others have a 3."""
    code = modbv(0)[5:]
    if not tile[1]:
        code[:] = concat(tile[0], tile[6:2])
    elif not tile[3]:
        code[:] = concat(tile[2], intbv(0b11)[2:], tile[6:4])
    else:
        code[:] = concat(False, tile[6:4], intbv(0b11)[2:])
    return code


def digit_place(digit: Wire) -> Wire:
    """Where in a cell this digit's mark sits: the third of its height, and of its width."""
    thirds = modbv(NO_PLACE)[4:]
    for i in range(3):
        for j in range(3):
            if digit == 3 * i + j + 1:
                thirds[:] = 4 * i + j
    return thirds


@entity
def sudoku_notes(
    clk: In,
    slot: In,
    start: In,  # with a `first_job` that clears the board, it wipes all marks
    first_job: In,
    mark: In,  # for one clock: if the cursor's cell is empty, toggle the mark `typed` there
    typed: In,  # 0 erases all nine. Like `cursor`, it is steady for 12,000 clocks after `mark`
    cursor: In,
    board_address: Out,  # see sudoku_scanner for this and the next two
    shown: In,  # also in WORD_SLOT, for the cell under the beam
    cursor_digit: Out,
    tile_x: In,  # under the beam; steady from MARK_SLOT to CLASH_SLOT
    tile_y: In,
    marked: Out,  # that tile has a mark; from five clocks after MARK_SLOT, for 15
    ruled_out: Out,  # that mark is ruled out, with `marked`; or, four clocks later, a digit clashes
) -> Parts:
    """Keeps two bits for each of the 27 x 27 tiles: the player's mark, and the scanner's ruling.

    A mark that is ruled out is hidden and not erased, so it comes back when the digit goes, and
    undo need not know of marks. Marks are edited by sending the scanner on one quick lap.
    A digit clashes if its own mark is ruled out, so a new digit need not wait for the scanner.
    """
    restart = reset_line()
    editing, wiping = bit(), bit()
    telling, ruling, lap_done, home, place = bit(), bit(), bit(), bits(8), bits(4)
    hit, flip, old_mark = bit(), bit(), bit()
    across, down, own_place = bits(6), bits(6), bits(4)
    address, write, data, q = bits(11), bit(), bits(1), bits(1)

    @always_comb
    def share() -> None:
        if not slot[3]:
            across.next = concat(home[4:], place[2:])
            down.next = concat(home[8:4], place[4:2])
        elif slot[2]:
            across.next = concat(tile_x[6:2], own_place[2:])
            down.next = concat(tile_y[6:2], own_place[4:2])
        else:
            across.next = tile_x
            down.next = tile_y

    @always(clk.posedge)
    def edit() -> None:
        wipe = start and (first_job == JOB_CLEAR or first_job == JOB_SCRUB)
        # Held to the end of the round, so that the lap starts with a whole one.
        restart.next = wipe or (mark and cursor_digit == 0) or (restart and slot != STEP_SLOT)
        editing.next = restart or (editing and not lap_done)
        wiping.next = wipe or (wiping and not lap_done)
        flip.next = tile_digit(place[4:2], place[2:]) == typed
        hit.next = home == cursor and (flip or typed == 0)

    @always(clk.posedge)
    def reach() -> None:
        # Even slots reach the marks, and odd ones the rulings.
        address.next = concat(slot[0], packed_tile(down), packed_tile(across))
        write.next = (slot == EDIT_WRITE_SLOT and editing and not restart and (wiping or hit)) or (
            slot == RULING_SLOT and telling and not editing
        )
        if slot[0]:
            data.next[0] = ruling
        else:
            data.next[0] = flip and not wiping and not old_mark
        old_mark.next = q[0]
        if slot == MARK_SLOT + 3:
            marked.next = q[0]
        if slot == WORD_SLOT:
            own_place.next = digit_place(shown)
        empty = own_place[2:] == 0b11
        if (empty and slot == MARK_SLOT + 4) or (not empty and slot == (CLASH_SLOT + 3) % 16):
            ruled_out.next = q[0]

    return (
        sudoku_scanner(
            clk, slot, restart, editing, cursor, board_address, shown, cursor_digit, telling, home,
            place, ruling, lap_done,
        ),
        share,
        edit,
        reach,
        ram(clk, address, write, data, q).named("notes_ram"),
    )  # fmt: skip
