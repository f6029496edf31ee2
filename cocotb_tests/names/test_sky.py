import numpy as np

from cocotb_tests.framework import Bench
from cocotb_tests.models.screen_reader import BLACK, BLUE, WHITE

bench = Bench("names_sky", replay_clocks=2000)

FRAMES_A_STAR = 8


async def frames(dut, count):
    """The end of a frame, so many times."""
    await dut.clock(count, y=512, line_end=1)
    await dut.clock(2, line_end=0)


async def colour_at(dut, x, y):
    await dut.clock(2, x=x, y=y)
    return dut.colour


async def find_stars(dut, lines):
    stars = []
    for y in lines:
        await dut.clock(2, x=0, y=y)
        for x in range(0, 448, 2):
            await dut.clock(x=x)
            if dut.colour != BLACK:
                stars.append((x, y))
    return stars


@bench.case
async def test_stars_go_out_one_by_one_and_only_when_it_is_ending(dut):
    await dut.pulse("reset")
    await frames(dut, 600)
    stars = await find_stars(dut, range(2, 64, 4))
    assert len({x for x, _ in stars}) == len(stars) > 10
    dut.ending = 1
    shining = []
    for _ in range(70):
        shining.append(sum([await colour_at(dut, *star) != BLACK for star in stars]))
        await frames(dut, FRAMES_A_STAR)
    assert shining[0] == len(stars) and set(np.diff(shining)) == {0, -1}
    for _ in range(20):
        await frames(dut, 50)
        assert {await colour_at(dut, *star) for star in stars} == {BLACK}
    await dut.pulse("reset", ending=0)
    assert BLACK not in {await colour_at(dut, *star) for star in stars}


@bench.case
async def test_peaks_have_snow_and_the_ground_is_blue(dut):
    assert [await colour_at(dut, 128, y) for y in (124, 136, 160)] == [BLACK, WHITE, BLUE]
    assert [await colour_at(dut, 192, y) for y in (136, 184, 192)] == [BLACK, BLACK, BLUE]
    assert {await colour_at(dut, 450, y) for y in range(0, 480, 6)} == {BLUE}
