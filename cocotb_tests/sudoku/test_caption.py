from itertools import product

from cocotb_tests.framework import Bench
from cocotb_tests.sudoku.menus import ALL_PAGES, PLAY_PAGES
from rtl_py.sudoku.engine.hint import BY_FEWEST, BY_MISTAKE
from rtl_py.sudoku.pages import PAGE_OFFER, PAGE_PLAY, pages
from rtl_py.sudoku.solver.codes import BY_BOX, BY_CELL, BY_COLUMN, BY_ROW
from rtl_py.vga.glyphs import CHARACTERS

bench = Bench("sudoku_caption")

TEXT = {page: [*rows, *[""] * (16 - len(rows))] for page, rows in pages(full=True).items()}
REASONS = {
    BY_CELL: ["ONLY DIGIT", "FOR THIS CELL"],
    BY_ROW: ["ONLY PLACE", "IN THIS ROW"],
    BY_COLUMN: ["ONLY PLACE", "IN THIS COLUMN"],
    BY_BOX: ["ONLY PLACE", "IN THIS BOX"],
    BY_MISTAKE: ["NOT RIGHT", ""],
    BY_FEWEST: ["FEWEST DIGITS", "FOR THIS CELL"],
}


async def row_of_text(dut, row):
    await dut.clock(y=32 * row + dut.rng.randrange(32))
    return TEXT[dut.text_select // 16][dut.text_select % 16]


async def spell(dut, text, fields):
    """Stand in for text_line and sudoku_score, and give the text that comes out."""
    await dut.clock(3, text_rewind=1, text_column=5, text_glyph=0)
    dut.set(text_rewind=0, digit=fields[dut.field])
    spelt = ""
    for character in text:
        glyphs = set()
        for px in range(12):
            await dut.settle(x=px, text_column=px // 2, text_glyph=CHARACTERS.index(character))
            glyphs |= {dut.glyph} if px < 10 else set()
            field = dut.field
            await dut.clock()
            dut.digit = fields[field]
        (glyph,) = glyphs
        spelt += CHARACTERS[glyph]
    return spelt


@bench.case
async def test_it_gives_reasons_and_pencil_keys_and_fills_in_the_score(dut):
    for page, pencil, reason in product(ALL_PAGES, (0, 1), REASONS):
        dut.set(page=page, pencil=pencil, reason=reason)
        expected = TEXT[page][:15]
        if page == PAGE_OFFER:
            expected[2:4] = REASONS[reason]
        if pencil and page in PLAY_PAGES:
            expected[expected.index("1-9 WRITE")] = "1-9 MARK"
        assert [await row_of_text(dut, row) for row in range(15)] == expected

    dut.page = PAGE_PLAY
    filled = {"TIME 0:00:00": "TIME 1:23:45", "HINTS 00": "HINTS 67"}
    for row in range(15):
        text = await row_of_text(dut, row)
        assert await spell(dut, text, range(1, 9)) == filled.get(text, text)
