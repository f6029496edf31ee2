"""The Tower of Hanoi as a whole: flow, hand, pace, engine and screen."""

from myhdl import always_comb

from rtl_py.common.entity import ABSENT, In, Out, Parts, bit, bits, entity, reset_line
from rtl_py.common.pace import SPEED_BITS, pace
from rtl_py.hanoi.codes import MOST_DISCS
from rtl_py.hanoi.engine import hanoi_engine
from rtl_py.hanoi.flow import hanoi_flow
from rtl_py.hanoi.hand import hanoi_hand
from rtl_py.hanoi.odometer import odometer
from rtl_py.hanoi.pages import MESSAGE_BITS, PAGE_BITS
from rtl_py.hanoi.recursive import FRAME_BITS
from rtl_py.hanoi.screen import hanoi_screen
from rtl_py.keyboard.keys import FORWARD_BIT, SIDEWAYS_BIT
from rtl_py.sockets import Beam


@entity
def hanoi_game(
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
    busy: Out,  # a move is being made
    leave: Out = ABSENT,  # for one clock: the player asks for the other games
    *,
    full: bool = False,
) -> Parts:
    """Plugs into `console` and a RAM of 256 x 8 bits, whose first contents do not matter.

    The RAM holds the recursive solver's stack. The screen has its port from x = 512 to the line's
    end, and every move is over long before that.
    """
    page, message, choice = bits(PAGE_BITS), bits(MESSAGE_BITS), bits(3)
    largest, method, fresh, watching = bits(3), bits(3), reset_line(), bit()
    pace_arrow, fresh_pace, tick, speed, paused = bit(), bit(), bit(), bits(SPEED_BITS), bit()
    hand_arrow, hand_digit, let_go, holding, too_big = bit(), bit(), bit(), bit(), bit()
    hand_start, hand_source, cursor = bit(), bits(2), bits(2)
    start, done, refused, moved, solved = bit(), bit(), bit(), bit(), bit()
    moved_disc, source, target = bits(3), bits(2), bits(2)
    disc, peg, best_source, best_target = bits(3), bits(2), bits(2), bits(2)
    moves_digit, ternary_digit, binary_count = bits(4), bits(2), bits(MOST_DISCS)
    stack_level, stack_write, stack_frame, place = bits(3), bit(), bits(FRAME_BITS), bits(4)

    @always_comb
    def connect() -> None:
        start.next = hand_start or (tick and watching and not busy)
        moved.next = done and not refused and source != target

    @always_comb
    def share_ram() -> None:
        ram_write.next = stack_write and not x[9]
        ram_data.next = stack_frame
        if x[9]:
            ram_address.next = place[3:]
        else:
            ram_address.next = stack_level

    return (
        hanoi_flow(
            clk, reset, line_end, pressed, key, solved, moved, too_big, paused, page, message,
            choice, largest, method, fresh, fresh_pace, watching, pace_arrow, hand_arrow,
            hand_digit, let_go, leave, full=full,
        ),
        hanoi_hand(
            clk, fresh, hand_arrow, hand_digit, key, let_go, hand_start, hand_source, cursor, done,
            refused, source, holding, too_big,
        ),
        pace(
            clk, Beam(y=y, line_end=line_end), restart=fresh_pace, arrow=pace_arrow,
            sideways=key(SIDEWAYS_BIT), forward=key(FORWARD_BIT), tick=tick,
            speed=speed, paused=paused,
        ),
        connect,
        hanoi_engine(
            clk, fresh, x(3, 0), largest, method, start, hand_source, cursor, busy, done, refused,
            moved_disc, source, target, solved, best_source, best_target, disc, peg, binary_count,
            ternary_digit, stack_level, stack_write, stack_frame, ram_q(FRAME_BITS, 0),
        ),
        odometer(
            clk, fresh, x(2, 0), moved, bit(), bit(), moves_digit, base=10
        ).named("decimal_odometer"),
        share_ram,
        hanoi_screen(
            clk, x, y, line_end, page, message, choice, solved, largest, speed, cursor, holding,
            moved_disc, disc, peg, moves_digit, ternary_digit, binary_count, best_source,
            best_target, stack_level, place, ram_q(2, 0), text_select, text_rewind, text_glyph,
            text_column, glyph, column, row, ink, colour,
        ),
    )  # fmt: skip
