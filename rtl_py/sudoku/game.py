"""Sudoku as a whole: flow, engine and screen."""

from rtl_py.common.entity import ABSENT, In, Out, Parts, bit, bits, entity, reset_line
from rtl_py.common.random_source import random_source
from rtl_py.keyboard.keys import FORWARD_BIT, SIDEWAYS_BIT
from rtl_py.sockets import Ram
from rtl_py.sudoku.controls import sudoku_controls
from rtl_py.sudoku.engine.engine import NOISE_BITS, sudoku_engine
from rtl_py.sudoku.engine.jobs import JOB_BITS
from rtl_py.sudoku.engine.sockets import Orders, Outcome, View
from rtl_py.sudoku.extras.extras import sudoku_extras
from rtl_py.sudoku.extras.score import sudoku_score
from rtl_py.sudoku.flow import sudoku_flow
from rtl_py.sudoku.pages import PAGE_BITS
from rtl_py.sudoku.screen.caption import sudoku_caption
from rtl_py.sudoku.screen.screen import sudoku_screen


@entity
def sudoku_game(
    clk: In,
    reset: In,
    x: In,
    y: In,
    line_end: In,
    pressed: In,
    key: In,
    text_select: Out,
    text_rewind: Out,
    text_glyph: In,
    text_column: In,
    glyph: Out,
    column: Out,
    row: Out,
    ink: In,
    colour: Out,
    ram_address: Out,
    ram_write: Out,
    ram_data: Out,
    ram_q: In,
    busy: Out,  # a puzzle is being made or checked
    leave: Out = ABSENT,  # for one clock: back to the launcher
    *,
    full: bool = False,
) -> Parts:
    """Plugs into `console` and a RAM of 256 x 8 bits, whose first contents do not matter.

    The full edition puts sudoku_extras between the flow and the engine, and between the engine and
    the RAM. In the course edition those wires run straight through.
    """
    enter, digit, move, hint, rewind = bit(), bit(), bit(), bit(), bit()
    page, choice, level, drafting = bits(PAGE_BITS), bits(3), bits(3 if full else 2), bit()
    start, first_job, cancel = bit(), bits(JOB_BITS), reset_line()
    engine_busy, engine_done, verdict = bit(), bit(), bits(3)
    changed, gaps, mistakes = bit(), bit(), bit()
    cursor, screen_address, shown, locked, revealed = bits(8), bits(8), bits(4), bit(), bit()
    noise = bits(NOISE_BITS)
    slot, typed, sideways, forward = x(4, 0), key(4, 0), key(SIDEWAYS_BIT), key(FORWARD_BIT)
    orders = (start, first_job, typed, move, sideways, forward)
    memory = (ram_address, ram_write, ram_data)
    occupied, plain_select, caption_glyph = engine_busy, text_select, text_glyph
    undo = redo = toggle_pencil = pencil = mark = reason = ABSENT
    tile_x = tile_y = marked = ruled_out = cursor_digit = ABSENT
    extras = []
    if full:
        occupied, plain_select, caption_glyph = bit(), ABSENT, bits(6)
        undo, redo, toggle_pencil, pencil, mark, reason = bit(), bit(), bit(), bit(), bit(), bits(3)
        tile_x, tile_y, marked, ruled_out, cursor_digit = bits(6), bits(6), bit(), bit(), bits(4)
        engine_start, engine_job, engine_typed = bit(), bits(JOB_BITS), bits(4)
        engine_move, engine_sideways, engine_forward = bit(), bit(), bit()
        engine_address, engine_write, engine_data = bits(8), bit(), bits(8)
        field, field_digit = bits(3), bits(4)
        asked = orders
        orders = (
            engine_start, engine_job, engine_typed, engine_move, engine_sideways, engine_forward,
        )  # fmt: skip
        memory = (engine_address, engine_write, engine_data)
        extras = [
            sudoku_extras(
                clk, reset, slot, undo, redo, mark, *asked, occupied, *orders, engine_busy,
                engine_done, changed, cursor, shown, cursor_digit, tile_x, tile_y, marked,
                ruled_out, *memory, ram_address, ram_write, ram_data, ram_q,
            ),
            sudoku_score(clk, y, line_end, page, start, first_job, field, field_digit),
            sudoku_caption(
                clk, x, y, page, reason, pencil, text_select, text_rewind, text_glyph, text_column,
                field, field_digit, caption_glyph,
            ),
        ]  # fmt: skip
    return (
        sudoku_controls(
            clk, pressed, key, page, occupied, rewind, enter, digit, move, hint, choice, level,
            drafting, undo, redo, toggle_pencil, full=full,
        ),
        sudoku_flow(
            clk, reset, enter, digit, move, hint, choice, level, engine_done, verdict, changed,
            gaps, mistakes, page, start, first_job, rewind, cancel, busy, typed if full else ABSENT,
            undo, redo, toggle_pencil, pencil, mark, leave, full=full,
        ),
        random_source(clk, bit(), noise),
        sudoku_engine(
            clk, cancel,
            Orders(
                start=orders[0], first_job=orders[1], typed=orders[2], move=orders[3],
                sideways=orders[4], forward=orders[5], busy=engine_busy,
            ),
            Outcome(
                done=engine_done, verdict=verdict, changed=changed, gaps=gaps, mistakes=mistakes
            ),
            View(
                cursor=cursor, screen_address=screen_address, shown=shown, locked=locked,
                revealed=revealed, reason=reason, full=full,
            ),
            Ram(address=memory[0], write=memory[1], data=memory[2], q=ram_q),
            slot=slot, noise=noise, level=level(2, 0), drafting=drafting, full=full,
        ),
        sudoku_screen(
            clk, x, y, line_end, page, choice, drafting, cursor, screen_address, shown, locked,
            revealed, plain_select, text_rewind, caption_glyph, text_column, glyph, column, row,
            ink, colour, tile_x, tile_y, marked, ruled_out, cursor_digit, pencil, full=full,
        ),
        *extras,
    )  # fmt: skip
