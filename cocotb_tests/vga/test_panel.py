from itertools import product

from cocotb_tests.framework import Bench
from cocotb_tests.models.screen_reader import BLUE, CYAN, WHITE, YELLOW
from rtl_py.vga.font import GAP_ROW

bench = Bench("text_panel", "text_panel_long")

INKS = {"h": YELLOW, "i": WHITE, "k": CYAN}
ROWS = {
    ("text_panel", 0): "hhhhiiiiikkkkkk",
    ("text_panel", 1): "hhhhiiiiikkkkkk",
    ("text_panel_long", 0): "hhhhiiikkkkkkkk",
    ("text_panel_long", 1): "hhhhiiiiiiiikkk",
}
"""Without a menu and with one: whether each row is heading, item or keys."""


@bench.case
async def test_each_row_has_its_dots_and_colours_and_the_choice_is_inverted(dut):
    for y in range(480):
        await dut.clock(y=y)
        assert dut.row == ((y % 32 - 8) // 2 if 8 <= y % 32 < 22 else GAP_ROW)
    for row, has_menu, choice in product(range(15), (0, 1), range(1 << dut.width("choice"))):
        await dut.clock(y=32 * row + dut.rng.randrange(32), has_menu=has_menu, choice=choice)
        chosen = has_menu and row == 4 + choice
        colours = (WHITE, BLUE) if chosen else (BLUE, INKS[ROWS[dut.entity, has_menu][row]])
        for ink, colour in enumerate(colours):
            await dut.clock(ink=ink)
            assert dut.colour == colour
