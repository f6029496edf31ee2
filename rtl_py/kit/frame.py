"""The pace of a game that moves."""

from typing import Annotated

from myhdl import always

from rtl_py.common.entity import In, Instance, Out, Parts, Wire, WiringError, bits, entity, only
from rtl_py.kit.shapes import bits_for
from rtl_py.sockets import Beam
from rtl_py.vga.timing import DOWN


@entity
def frame_counter(
    clk: In,
    beam: Annotated[Beam, only("y", "line_end")],
    tick: Out,  # for one clock, just after the picture's last line
    *,
    every: int,
) -> Parts:
    """Ticks while nothing is being drawn, so what moves then is never torn."""
    LAST_VISIBLE_LINE, LAST_FRAME = DOWN.visible - 1, every - 1
    frames = bits(bits_for(every))

    @always(clk.posedge)
    def count() -> None:
        tick.next = False
        if beam.line_end and beam.y == LAST_VISIBLE_LINE:
            if frames == LAST_FRAME:
                tick.next = True
                frames.next = 0
            else:
                frames.next = frames + 1

    return (count,)


def frame_tick(clk: Wire, beam: Beam, *, tick: Wire, every: int = 1) -> Instance:
    """Drives `tick` once in `every` frames, of which there are 60 a second."""
    if not isinstance(every, int) or every < 1:
        raise WiringError("every must be a whole number of frames, 1 or more")
    return frame_counter(clk, beam, tick=tick, every=every).named(f"tick_every_{every}")
