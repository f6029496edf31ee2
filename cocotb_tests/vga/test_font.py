from itertools import product

from cocotb_tests.framework import Bench
from rtl_py.vga.font import NO_GLYPH
from rtl_py.vga.glyphs import CODES, SHAPES

bench = Bench("font")

CHARACTERS = {code: character for character, code in CODES.items()}


def is_ink(glyph, column, row):
    inside = glyph != NO_GLYPH and column < 5 and row < 7
    return inside and SHAPES[CHARACTERS[glyph]][row][column] == "#"


@bench.case
async def test_every_dot_of_every_character_in_a_stream(dut):
    dots = list(product([*CHARACTERS, NO_GLYPH], range(6), range(8)))
    dut.rng.shuffle(dots)
    for at, (glyph, column, _) in enumerate([*dots, *dots[:2]]):
        await dut.clock(glyph=glyph, column=column, row=dots[at - 2][2])
        if at >= 2:
            assert dut.ink == is_ink(*dots[at - 2])


def test_no_two_characters_look_alike():
    assert len(set(SHAPES.values())) == len(CHARACTERS)
