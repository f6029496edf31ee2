import random

from cocotb_tests.framework import Bench
from rtl_py.catalog import root
from rtl_py.vga.book import bind
from rtl_py.vga.font import NO_GLYPH
from rtl_py.vga.glyphs import CODES
from rtl_py.vga.text import text_line


def random_pages(numbers, rows):
    rng = random.Random(rows)
    return {
        number: ["".join(rng.choices(list(CODES), k=rng.randrange(20))) for _ in range(rows)]
        for number in numbers
    }


PAGES = {
    "one_bank": {
        0: ["PLAY AGAIN", "AGAIN", "", "0+9 →"],
        15: ["PLAY AGAIN", *[""] * 14, "LAST ROW"],
    },
    "many_pages": {0: ["FIRST"], 17: ["", "", "", "", "FIFTH ROW", "FIRST"], 31: ["END"]},
    "many_letters": random_pages([0, 3, 7, 12, 15], 13),
    "twos": {0: ["IS THIS IT?", "THIS IS IT", "IT", "A=B.", "  T  T"], 2: ["", "TIT FOR TAT"]},
    "fours": random_pages([1, 20, 40], 16) | {63: ["THE THEME", "THEN THEM", "BATHE", "THE"] * 4},
}
SYLLABLES = {"twos": 2, "fours": 4}


def reader(name):
    book = bind(name, PAGES[name], syllable=SYLLABLES.get(name, 1))
    line_bits = max(8, 4 + max(PAGES[name]).bit_length())
    return root(text_line, {"line": line_bits, "glyph": 6, "column": 3}, book=book, name=name)


bench = Bench(*map(reader, PAGES))


async def spell(dut, line, characters):
    """The (glyph, column) on each clock after a rewind, whose last clocks name the line."""
    needed = 6 if dut.entity in SYLLABLES else 5
    for left in range(needed + dut.rng.randrange(4), 0, -1):
        named = line if left <= needed else dut.rng.getrandbits(dut.width("line"))
        await dut.clock(rewind=1, line=named, odd_px=not dut.odd_px)
        assert dut.column == 5
    shown = []
    while len(shown) < 12 * characters:
        await dut.clock(rewind=0, odd_px=not dut.odd_px)
        if shown or dut.odd_px:  # The next x is even.
            shown.append((dut.glyph, dut.column))
    return shown


@bench.case
async def test_each_line_is_spelt_at_twelve_pixels_a_character_and_then_blank(dut):
    pages = PAGES[dut.entity]
    for number, page in [*pages.items(), (4, [""])]:
        for row, text in enumerate([*page, ""][:16]):
            codes = [*map(CODES.get, text), NO_GLYPH, NO_GLYPH]
            shown = await spell(dut, number * 16 + row, len(codes))
            assert [column for _, column in shown] == [px // 2 % 6 for px in range(len(shown))]
            drawn = [glyph for glyph, column in shown if column != 5]
            assert drawn == [code for code in codes for _ in range(10)], repr(text)
