"""The whole keyboard: pins in, key presses out."""

from myhdl import always

from rtl_py.common.entity import ABSENT, In, Out, Parts, bit, bits, entity
from rtl_py.keyboard.decoder import key_decoder
from rtl_py.keyboard.host import ps2_host
from rtl_py.keyboard.receiver import ps2_receiver


@entity
def keyboard(
    clk: In,
    x: In,
    y: In,
    line_end: In,
    ps2_clk: In,
    ps2_data: In,
    pressed: Out,  # for one clock
    key: Out,  # valid from `pressed` until the next press
    heard: Out,  # toggles on every byte, to show that the keyboard is alive
    ps2_clk_pull: Out = ABSENT,  # in the full edition; 1 pulls the line low
    ps2_data_pull: Out = ABSENT,
    *,
    full: bool = False,
) -> Parts:
    """Reads a PS/2 keyboard. It keeps time by the VGA counters, and so needs no long timers.

    It has no reset: it finds its own way back from any state, and a key that is held through a
    reset is still known to be held. The full edition also wakes a keyboard that needs it.
    """
    if full and (ps2_clk_pull is None or ps2_data_pull is None):
        raise ValueError("The full edition's keyboard needs ps2_clk_pull and ps2_data_pull.")
    sample = bit()
    slow_tick = bit()
    code = bits(8)
    received = bit()
    damaged = bit()

    @always(clk.posedge)
    def tick() -> None:
        sample.next = x[5:] == 0
        slow_tick.next = line_end and y[7:] == 64
        if received:
            heard.next = not heard

    if full:
        link = ps2_host(
            clk, sample, line_end, slow_tick, ps2_clk, ps2_data,
            ps2_clk_pull, ps2_data_pull, code, received, damaged,
        )  # fmt: skip
    else:
        link = ps2_receiver(clk, sample, line_end, ps2_clk, ps2_data, code, received, damaged)
    return (
        tick,
        link,
        key_decoder(clk, slow_tick, code, received, damaged, pressed, key, full=full),
    )
