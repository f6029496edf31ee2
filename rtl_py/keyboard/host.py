"""The host's end of a PS/2 link that carries bytes both ways."""

from myhdl import always_comb

from rtl_py.common.entity import In, Parts, bit, entity
from rtl_py.keyboard.buses import Frames, Outbox, Ticks
from rtl_py.keyboard.receiver import ps2_receiver
from rtl_py.keyboard.sender import ps2_sender
from rtl_py.keyboard.waker import keyboard_waker
from rtl_py.pins import Ps2, Ps2Pulls


@entity
def ps2_host(
    clk: In,
    ticks: Ticks,
    ps2: Ps2,
    pulls: Ps2Pulls,
    frames: Frames,
) -> Parts:
    """A ps2_receiver, with the same timing, that also wakes the keyboard.

    It reports only the keyboard's frames, and never its own.
    """
    overheard = Frames(code=frames.code)  # every frame on the lines, whoever sent it
    outbox = Outbox()
    frame_over = bit()
    echo = bit()

    @always_comb
    def sift() -> None:
        frame_over.next = overheard.received or overheard.damaged
        frames.received.next = overheard.received and not echo
        frames.damaged.next = overheard.damaged and not echo

    return (
        ps2_receiver(clk, ticks, ps2, frames=overheard),
        keyboard_waker(clk, slow_tick=ticks.slow_tick, frames=frames, outbox=outbox),
        ps2_sender(clk, ticks, ps2, outbox, frame_over=frame_over, echo=echo, pulls=pulls),
        sift,
    )
