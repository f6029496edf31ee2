"""The game's wiring, on shortened lines. tests/names watches it from the pins."""

from cocotb_tests.framework import Bench
from cocotb_tests.models.names_rules import brute_force
from rtl_py.keyboard.keys import KEY_DOWN, KEY_ENTER, KEY_LEFT, KEY_RIGHT, KEY_UP
from rtl_py.names.pages import PAGE_END, PAGE_MENU, PAGE_START, PAGE_WATCH, PAUSED_PAGES

bench = Bench("names_game", "names_game_full", replay_clocks=1000)

LINE = [*range(16), 799]
PANEL_X = 500


async def press(dut, *keys):
    """Gives the ports from the last key on, for long enough to store a name."""

    async def lines(key):
        await dut.pulse("pressed", key=key)
        for x in LINE * 3:
            await dut.clock(x=x, line_end=x == LINE[-1])

    for key in keys:
        trace = await dut.record(lines(key))
    assert not trace["busy"].any()
    return trace


def stored(trace):
    """The number and the name that went to the RAM."""
    words = trace["ram_data"][trace["ram_write"] == 1]
    number = int("".join(str(word >> 4) for word in words))
    return number // 10, "".join(chr(ord("A") + word % 16) for word in words if word % 16 != 15)


async def page_shown(dut):
    await dut.clock(line_end=0)
    for x in (PANEL_X - 64, PANEL_X):
        await dut.clock(2, x=x)
    return dut.text_select // 16


@bench.case
async def test_each_step_stores_the_next_name_with_its_number(dut):
    await dut.pulse("reset")
    await press(dut, KEY_RIGHT, KEY_RIGHT, KEY_ENTER)
    for number, name in enumerate(brute_force(2)[:18], 1):
        assert stored(await press(dut, KEY_RIGHT)) == (number, name)
    await press(dut, KEY_ENTER, KEY_DOWN, KEY_ENTER)
    assert stored(await press(dut, KEY_RIGHT)) == (1, "A")


@bench.case(only="names_game")
async def test_the_panel_follows_the_pace_the_menu_and_the_end(dut):
    await dut.pulse("reset")
    for keys, page in (
        ((KEY_RIGHT, KEY_RIGHT), PAGE_START),
        ((KEY_ENTER, KEY_LEFT), PAGE_WATCH + PAUSED_PAGES),
        ((KEY_ENTER,), PAGE_MENU),
        ((KEY_ENTER, KEY_LEFT), PAGE_WATCH),
        ((KEY_UP,) * 20, PAGE_END),
    ):
        await press(dut, *keys)
        assert await page_shown(dut) == page


@bench.case(only="names_game_full")
async def test_the_last_item_leaves(dut):
    await dut.pulse("reset")
    assert not (await press(dut, KEY_UP))["leave"].any()
    assert (await press(dut, KEY_ENTER))["leave"].sum() == 1
