"""The pace of a machine that is being watched."""

from typing import Annotated

from myhdl import always, always_comb

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity, only
from rtl_py.sockets import Beam
from rtl_py.vga.geometry import BELOW_PICTURE_BIT, TEXT_LINE, TILE_LINE

SPEED_BITS = 3
SLOWEST, FIRST_SPEED, FASTEST = 1, 2, 7

PACE_KEYS = ("↑↓ SPEED", "← PAUSE", "→ STEP")


@entity
def pace(
    clk: In,
    beam: Annotated[Beam, only("y", "line_end")],
    restart: In,  # back to FIRST_SPEED, and not paused; needed once after power-on
    arrow: In,  # for one clock
    sideways: In,  # with `arrow`: left or right, or else up or down
    forward: In,  # with `arrow`: down or right
    tick: Out,  # make one step on each clock that this is high; from a register
    speed: Out,  # SLOWEST to FASTEST; follows one clock after `arrow`
    paused: Out,  # likewise
    *,
    flat_out: bool = False,
) -> Parts:
    """Up and Down set the speed, Left pauses and resumes, and Right pauses and makes one step.

    Speed 1 ticks once in 64 frames, and each speed doubles that, up to once a frame. With
    `flat_out`, the speeds are once in 64, 16, 4 and 1 frames, in 32 and 1 lines, and every clock.
    The beam does most of the counting. A frame's tick comes 12 lines before the next picture.
    """
    frames = bits(6)
    frame_end = bit()
    due = bit()

    @always(clk.posedge)
    def count() -> None:
        frame_end.next = beam.line_end and beam.y[BELOW_PICTURE_BIT] and beam.y[TILE_LINE] == 0
        if frame_end:
            frames.next = frames + 1

    @always_comb
    def choose() -> None:
        if flat_out:
            if speed == 1:
                due.next = frame_end and frames == 0
            elif speed == 2:
                due.next = frame_end and frames[4:] == 0
            elif speed == 3:
                due.next = frame_end and frames[2:] == 0
            elif speed == 4:
                due.next = frame_end
            elif speed == 5:
                due.next = beam.line_end and beam.y[TEXT_LINE] == 0
            elif speed == 6:
                due.next = beam.line_end
            else:
                due.next = True
        else:
            counted = True
            for place in range(6):
                if frames[place] and speed < FASTEST - place:
                    counted = False
            due.next = frame_end and counted

    @always(clk.posedge)
    def steer() -> None:
        tick.next = (due and not paused) or (arrow and sideways and forward)
        if restart:
            paused.next = False
        elif arrow and sideways:
            paused.next = forward or not paused

    @always(clk.posedge)
    def shift_gear() -> None:
        if restart:
            speed.next = FIRST_SPEED
        elif arrow and not sideways:
            if forward and speed != SLOWEST:
                speed.next = speed - 1
            elif not forward and speed != FASTEST:
                speed.next = speed + 1

    return count, choose, steer, shift_gear
