"""What keeps a game at rest while another runs."""

from myhdl import always, always_comb, concat

from rtl_py.common.entity import In, Out, Parts, bits, entity
from rtl_py.vga.geometry import SLOT, TILE_COLUMN

RESTING_SLOT = 15  # in which no counter of any game runs on


@entity
def game_gate(
    clk: In,
    chosen: In,  # this game is to run
    x: In,  # the beam's; its low four bits go up by one on every clock
    game_reset: Out,  # one clock after `chosen` falls, until one clock after it rises
    game_x: Out,  # `x`, but with its low four bits at RESTING_SLOT during `game_reset`
) -> Parts:
    """Holds a game in reset, with its time slots stopped, unless it is chosen.

    The low bits of `x` pace most of a game's logic. With a copy for each game, no one register
    drives all three, and an idle game hardly switches, which also spares the emulator.
    """
    slot = bits(4)

    @always(clk.posedge)
    def hold_back() -> None:
        game_reset.next = not chosen
        if chosen:
            slot.next = x[SLOT] + 1
        else:
            slot.next = RESTING_SLOT

    @always_comb
    def rejoin() -> None:
        game_x.next = concat(x[TILE_COLUMN], slot)

    return hold_back, rejoin
