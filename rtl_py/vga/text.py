"""Lines of text, spelt out as the beam passes."""

from myhdl import always, always_comb, concat

from rtl_py.common.entity import In, Out, Parts, bits, entity
from rtl_py.common.memory import rom
from rtl_py.vga.book import Book
from rtl_py.vga.font import GAP_COLUMN


@entity
def text_line(
    clk: In,
    odd_px: In,  # bit 0 of x
    line: In,  # page, then four bits of row; steady for the last five clocks of `rewind`
    rewind: In,  # high until the beam reaches the text, which starts at the next even x
    glyph: Out,  # for the font; NO_GLYPH once the line has ended
    column: Out,  # for the font; GAP_COLUMN from the clock after `rewind` rises
    *,
    book: Book,
) -> Parts:
    """Spells one line of a book, at two pixels a dot and twelve a character.

    One ROM says where the line starts in a second, and a pointer runs on from there. So a line
    costs only its own letters, and pages share lines for nothing.
    """
    index = book.index
    indexed = bool(index)
    banked = len(book.letters) > 256
    LETTER_BITS = (len(book.letters) - 1).bit_length()
    paragraph = bits(max(LETTER_BITS - 2, 7))  # its bank, then its place among the lines
    line_address = bits(8)
    start = bits(8)
    pointer = bits(8)
    letter_address = bits(LETTER_BITS)

    @always_comb
    def address() -> None:
        if indexed:
            line_address.next = concat(paragraph[6:], line[2:])
        else:
            line_address.next = line
        if banked:
            letter_address.next = concat(paragraph[LETTER_BITS - 2 : 6], pointer)
        else:
            letter_address.next = pointer

    @always(clk.posedge)
    def spell() -> None:
        if rewind:
            if indexed:
                paragraph.next = index[int(line[:2])]
            pointer.next = start
            column.next = GAP_COLUMN
        elif odd_px:
            if column[2] and column[0]:
                column.next = 0
            else:
                column.next = column + 1
            # The gap gives the ROM its two clocks. Only NO_GLYPH has both top bits set.
            if column[2] and not column[0] and glyph[6:4] != 0b11:
                pointer.next = pointer + 1

    return (
        address,
        spell,
        rom(
            clk,
            line_address,
            start,
            words=book.starts,
        ).named(f"{book.name}_lines_rom"),
        rom(
            clk,
            letter_address,
            glyph,
            words=book.letters,
        ).named(f"{book.name}_letters_rom"),
    )
