"""The board's switches and second button, made fit for a game to read."""

from myhdl import always

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity

DEAF_BIT = 9  # stays set for 512 lines, or 16 milliseconds


@entity
def switch_reader(
    clk: In,
    pins: In,  # asynchronous
    switches: Out,  # two clocks later
) -> Parts:
    """Brings the switches into step with the clock."""
    sampled = bits(len(pins))

    @always(clk.posedge)
    def sample() -> None:
        sampled.next = pins
        switches.next = sampled

    return (sample,)


@entity
def button_reader(
    clk: In,
    line_end: In,
    pin: In,  # asynchronous, and bouncing
    held: Out,  # three clocks after the pin
    pressed: Out,  # for one clock, as `held` rises
) -> Parts:
    """Follows a button's first edge at once, and is then deaf until it has stopped bouncing."""
    sampled, level = bit(), bit()
    lines = bits(DEAF_BIT + 1)

    @always(clk.posedge)
    def follow() -> None:
        sampled.next = pin
        level.next = sampled
        pressed.next = False
        if lines[DEAF_BIT]:
            if line_end:
                lines.next = lines + 1
        elif level != held:
            held.next = level
            pressed.next = level
            lines.next[DEAF_BIT] = True

    return (follow,)
