"""The nine billion names as a whole: flow, engine, count and screen."""

from myhdl import always

from rtl_py.common.entity import ABSENT, In, Out, Parts, bit, bits, entity, reset_line
from rtl_py.common.pace import SPEED_BITS, pace
from rtl_py.keyboard.keys import FORWARD_BIT, SIDEWAYS_BIT
from rtl_py.names.flow import names_flow
from rtl_py.names.lister import COUNT_BITS, WORD_BITS, names_lister
from rtl_py.names.pages import PAGE_BITS
from rtl_py.names.screen import names_screen
from rtl_py.names.scroll import names_scroll
from rtl_py.sockets import Beam


@entity
def names_game(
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
    busy: Out,  # always low: no key ever has to wait
    leave: Out = ABSENT,  # for one clock, when "OTHER GAMES" is chosen
    *,
    full: bool = False,
) -> Parts:
    """Plugs into `console` and a RAM of 256 x 8 bits, whose first contents do not matter."""
    page, choice, letters, clear = bits(PAGE_BITS), bits(2), bits(4), reset_line()
    steer, tick, step, speed, paused = bit(), bit(), bit(), bits(SPEED_BITS), bit()
    word, valid, exhausted, count = bits(WORD_BITS), bit(), bit(), bits(COUNT_BITS)
    place, written = bits(4), bit()

    @always(clk.posedge)
    def tie_off() -> None:
        busy.next = False

    return (
        names_flow(
            clk, reset, pressed, key, tick, exhausted, page, choice, letters, clear, steer, step,
            leave, full=full,
        ),
        pace(
            clk, Beam(y=y, line_end=line_end), restart=clear, arrow=steer,
            sideways=key(SIDEWAYS_BIT), forward=key(FORWARD_BIT), tick=tick,
            speed=speed, paused=paused, flat_out=True,
        ),
        names_lister(clk, clear, letters, step, word, valid, exhausted, count),
        names_scroll(
            clk, clear, x, y, line_end, word, valid, count, place, written, ram_address, ram_write,
            ram_data,
        ),
        names_screen(
            clk, clear, x, y, line_end, page, choice, letters, speed, paused, place, written, ram_q,
            text_select, text_rewind, text_glyph, text_column, glyph, column, row, ink, colour,
        ),
        tie_off,
    )  # fmt: skip
