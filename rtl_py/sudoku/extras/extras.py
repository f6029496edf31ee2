"""The full edition's other users of the board."""

from myhdl import always_comb

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity
from rtl_py.sudoku.extras.history import sudoku_history
from rtl_py.sudoku.extras.notes import sudoku_notes


@entity
def sudoku_extras(
    clk: In,
    reset: In,
    slot: In,
    undo: In,
    redo: In,
    mark: In,
    start: In,
    first_job: In,
    typed: In,
    move: In,
    sideways: In,
    forward: In,
    busy: Out,
    engine_start: Out,
    engine_job: Out,
    engine_typed: Out,
    engine_move: Out,
    engine_sideways: Out,
    engine_forward: Out,
    engine_busy: In,
    engine_done: In,
    changed: In,
    cursor: In,
    shown: In,
    cursor_digit: Out,
    tile_x: In,
    tile_y: In,
    marked: Out,
    ruled_out: Out,
    engine_address: In,
    engine_write: In,
    engine_data: In,
    ram_address: Out,
    ram_write: Out,
    ram_data: Out,
    ram_q: In,
) -> Parts:
    """Fits sudoku_history and sudoku_notes round the engine. They give the ports' timing.

    The engine and the screen need the RAM only in slots 8 to 15. The history gets 0 to 3, and the
    notes' scanner 4 to 7.
    """
    log_address, log_write, log_data, scan_address = bits(8), bit(), bits(8), bits(8)

    @always_comb
    def share() -> None:
        ram_write.next = engine_write or log_write
        if slot[3]:
            ram_address.next = engine_address
            ram_data.next = engine_data
        else:
            ram_address.next = scan_address if slot[2] else log_address
            ram_data.next = log_data

    return (
        sudoku_history(
            clk, reset, slot, undo, redo, start, first_job, typed, move, sideways, forward, busy,
            engine_start, engine_job, engine_typed, engine_move, engine_sideways, engine_forward,
            engine_busy, engine_done, engine_write, changed, cursor, log_address, log_write,
            log_data, ram_q,
        ),
        sudoku_notes(
            clk, slot, start, first_job, mark, typed, cursor, scan_address, shown, cursor_digit,
            tile_x, tile_y, marked, ruled_out,
        ),
        share,
    )  # fmt: skip
