"""Each helper against a picture that numpy draws. All lie near the top, which is soon drawn."""

import numpy as np
import pytest

from flexpuzzles.testing import Bench
from flexpuzzles.testing.text_reader import stamp
from rtl_py import kit
from rtl_py.catalog import root
from rtl_py.common.entity import In, Out, entity
from rtl_py.kit.shapes import span
from rtl_py.vga.timing import vga_timing

LINES = 40
ART = ("#..##", ".#..#", "###..")


@entity
def scene(
    clk: In,
    left: In,
    top: In,
    value: In,
    in_grid: Out,
    column: Out,
    row: Out,
    tile_x: Out,
    tile_y: Out,
    box: Out,
    sprite: Out,
    letter: Out,
    figures: Out,
):
    beam = kit.Beam()
    tiles = kit.Tiles(inside=in_grid, column=column, row=row, x=tile_x, y=tile_y)
    return (
        vga_timing(clk, beam),
        kit.grid(clk, beam, tiles, left=left, top=top, columns=12, rows=2, width=19, height=17),
        kit.rectangle(clk, beam, inside=box, left=left, top=top, width=7, height=1),
        kit.bitmap(clk, beam, ink=sprite, left=left, top=top, art=ART, scale=3),
        kit.glyph(clk, tiles, ink=letter, code=column(6, 0), left=4, top=2),
        kit.number(clk, beam, ink=figures, value=value, left=3, top=5, scale=4),
    )


WIDTHS = dict.fromkeys(["left", "top", "column", "row", "tile_x", "tile_y"], 10) | {"value": 12}
bench = Bench(root(scene, WIDTHS), replay_clocks=2000)


def drawn(*shapes):
    canvas = np.zeros((LINES + 40, 1000), int)
    for left, top, shape in shapes:
        canvas[top : top + shape.shape[0], left : left + shape.shape[1]] = shape
    return canvas[:LINES, :640]


@pytest.mark.parametrize(("left", "top", "value"), [(0, 1, 0x907), (512, 4, 0x3AF)])
@bench.case
async def test_each_helper_draws_on_exactly_its_pixels(dut, left, top, value):
    dut.set(left=left, top=top, value=value)
    trace = await dut.record(LINES * 800)
    seen = {name: pin.reshape(LINES, 800)[:, :640] for name, pin in trace.items()}
    down, across = np.indices((2 * 17, 12 * 19))
    dots = np.array([[dot == "#" for dot in line] for line in ART])
    letters = [
        (left + 19 * column + 4, top + 17 * row + 2, stamp(f"{column:X}", 2))
        for column in range(12)
        for row in range(2)
    ]
    expected = {
        "in_grid": [(left, top, np.ones_like(down))],
        "box": [(left, top, np.ones((1, 7)))],
        "sprite": [(left, top, dots.repeat(3, axis=0).repeat(3, axis=1))],
        "letter": letters,
        "figures": [(3 + 24 * at, 5, stamp(c, 4)) for at, c in enumerate(f"{value:03X}")],
    }
    for name, shapes in expected.items():
        assert np.array_equal(seen[name], drawn(*shapes)), name
    numbers = {
        "column": across // 19,
        "row": down // 17,
        "tile_x": across % 19,
        "tile_y": down % 17,
    }
    for name, number in numbers.items():
        assert np.array_equal(seen[name] * seen["in_grid"], drawn((left, top, number))), name
    assert seen["column"].max() < 12 and seen["row"].max() < 2


spans = Bench(root(span, dict.fromkeys(["place", "start", "tile", "pixel"], 10), count=3, size=2))


@spans.case
async def test_a_span_begins_at_its_start_and_nowhere_else(dut):
    for start in [0, *(1 << bit for bit in range(10)), *dut.rng.sample(range(1, 1024), 10)]:
        await dut.clock(step=1, last=1, start=start)
        assert dut.in_run == (start == 0)
        for place in [max(0, start - 1) ^ 1 << bit for bit in range(10)] if start else ():
            await dut.clock(last=0, place=place)
            assert not dut.in_run
        await dut.clock(int(start > 0), last=0, place=max(0, start - 1))
        for at in range(6):
            await dut.clock(2, step=0, place=(start + at) % 1024)
            assert (dut.in_run, dut.tile, dut.pixel) == (1, at // 2, at % 2)
            await dut.clock(step=1)
        assert not dut.in_run


ticks = Bench(lambda: kit.frame_tick(kit.bit(), kit.Beam(), tick=kit.bit(), every=3))


@ticks.case
async def test_every_third_picture_ends_in_a_tick(dut):
    ticked = []
    for frame in range(7):
        for y in (0, 223, 478, 479, 480, 511, 524):
            for line_end in (0, 1):
                await dut.clock(y=y, line_end=line_end)
                ticked += [(frame, y, line_end)] * dut.tick
    assert ticked == [(2, 479, 1), (5, 479, 1)]
