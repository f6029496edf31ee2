"""PS/2 frames to bytes."""

from typing import Annotated

from myhdl import always, always_comb, concat

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity, only
from rtl_py.keyboard.buses import Frames, Ticks
from rtl_py.pins import Ps2

STALL_LINES = 7  # 190 to 220 microseconds
EMPTY_FRAME = 0b11_1111_1111


@entity
def ps2_filter(
    clk: In,
    sample: In,  # for one clock in every 1.3 microseconds
    pin: In,  # asynchronous
    level: Out,
    falling: Out,  # for the one clock before `level` falls
) -> Parts:
    """Follows a line once two samples in a row agree, which no glitch under 1 microsecond can fake.

    Nothing looks at a sample until the next is due, so it has long settled.
    """
    newer = bit(True)
    older = bit(True)

    @always(clk.posedge)
    def follow() -> None:
        if sample:
            newer.next = pin
            older.next = newer
            if newer == older:
                level.next = older

    @always_comb
    def detect() -> None:
        falling.next = sample and level and not newer and not older

    return follow, detect


@entity
def ps2_receiver(
    clk: In,
    ticks: Annotated[Ticks, only("sample", "line_end")],
    ps2: Ps2,
    frames: Frames,
) -> Parts:
    """Reads what a keyboard sends: a 0, eight bits from the lowest, odd parity and a 1.

    The keyboard makes the clock, at 10 to 16.7 kHz, and each bit is good on its falling edge. Long
    cables ring, so both lines are filtered. A plug may be pulled in mid-frame, so a frame that
    stalls is dropped.

    There is no bit counter: the register starts as all ones, and is full when the start bit's 0
    comes out at the bottom. So `code` is ready a whole PS/2 bit before `received`.
    """
    bit_due = bit()
    data = bit(True)
    frame = bits(10, EMPTY_FRAME)  # parity, code, start bit
    lines_left = bits(3)  # until the frame counts as stalled; 0 between frames
    sound = bit()  # parity and stop bit are right

    @always_comb
    def inspect() -> None:
        odd = False
        for i in range(1, 10):
            odd = odd != (frame[i] == 1)
        sound.next = odd and data
        frames.code.next = frame[9:1]

    @always(clk.posedge)
    def shift() -> None:
        stop_bit = bit_due and not frame[0]
        frames.received.next = stop_bit and sound
        frames.damaged.next = (stop_bit and not sound) or (ticks.line_end and lines_left == 1)
        if frames.received or frames.damaged:
            frame.next = EMPTY_FRAME
            lines_left.next = 0
        elif bit_due:
            if frame[0]:
                frame.next = concat(data, frame[10:1])
            lines_left.next = STALL_LINES
        elif ticks.line_end and lines_left != 0:
            lines_left.next = lines_left - 1

    return (
        ps2_filter(clk, sample=ticks.sample, pin=ps2.clk, level=bit(True), falling=bit_due),
        ps2_filter(clk, sample=ticks.sample, pin=ps2.data, level=data, falling=bit()),
        inspect,
        shift,
    )
