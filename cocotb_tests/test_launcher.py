from itertools import product
from math import comb

import numpy as np

from cocotb_tests.framework import Bench
from cocotb_tests.models.screen_reader import BLACK, BLUE, WHITE, YELLOW
from rtl_py.keyboard import keys
from rtl_py.launcher import LAUNCHER

bench = Bench("launcher", replay_clocks=3000)

ARROWS = {keys.KEY_UP: -1, keys.KEY_LEFT: -1, keys.KEY_DOWN: 1, keys.KEY_RIGHT: 1}
OTHERS = [*range(10), keys.KEY_PLUS, keys.KEY_MINUS, keys.KEY_SLASH, keys.KEY_STAR]


async def press(dut, key):
    await dut.pulse("pressed", key=key)
    running = dut.running
    await dut.clock(2)
    return running


async def colour_at(dut, x, y, ink=0):
    """Come from the last pixel at which the panel may begin or end."""
    await dut.clock(x=(x // 8 * 8 - 1) % 800, y=y, ink=ink)
    await dut.clock(x=x - 1 if x % 8 == 0 else x)
    return dut.colour


@bench.case
async def test_a_game_is_chosen_by_number_or_by_arrows_and_runs_until_it_leaves(dut):
    choice, running = 0, LAUNCHER
    for _ in range(400):
        key = dut.rng.choice(dut.rng.choice((list(ARROWS), OTHERS, OTHERS, [keys.KEY_ENTER])))
        if running == LAUNCHER:
            choice = (choice + ARROWS.get(key, 0)) % 3
            running = {1: 1, 2: 2, 3: 3, keys.KEY_ENTER: choice + 1}.get(key, LAUNCHER)
        assert await press(dut, key) == running
        assert await colour_at(dut, 500, 32 * (4 + choice)) == WHITE
        if dut.rng.random() < 0.4:
            way_out = dut.rng.choice(("leave", "leave", "reset"))
            await dut.pulse(way_out)
            choice, running = choice * (way_out == "leave"), LAUNCHER
            assert dut.running == LAUNCHER
            await dut.clock(2)  # The last key is still on the port, and is no press.
            assert dut.running == LAUNCHER


@bench.case
async def test_the_panel_is_on_the_right_and_each_game_has_its_emblem(dut):
    dut.set(y=40, ink=1)
    for x in range(800):
        await dut.settle(x=x)
        assert dut.text_rewind == (not 456 <= x < 776)
        assert x >= 640 or dut.colour == (YELLOW if x >= 456 else BLUE)
        await dut.clock()
    for x, y in product((1, 127, 129, 383, 385, 450), (0, 127, 128, 383, 384, 479)):
        assert (await colour_at(dut, x, y) != BLUE) == (128 <= x < 384 and 128 <= y < 384)

    async def emblem(places):
        colours = []
        for x, y in places:
            await dut.clock(x=128 + x, y=128 + y)
            colours.append(dut.colour)
        await press(dut, keys.KEY_DOWN)
        return colours

    places = [(dut.rng.randrange(256), dut.rng.randrange(256)) for _ in range(600)]
    grid = [BLACK if min(x % 32, y % 32) < 2 else WHITE for x, y in places]
    assert await emblem(places) == grid
    pascal = [YELLOW if comb(y % 128 // 4, x % 128 // 4) % 2 else BLACK for x, y in places]
    assert await emblem(places) == pascal
    sky = np.array(await emblem(product(range(0, 128, 2), range(0, 32, 2))))
    assert set(sky) == {BLACK, YELLOW} and np.mean(sky == YELLOW) < 0.025
