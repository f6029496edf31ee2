"""Lines of text, spelt out as the beam passes."""

from myhdl import always, always_comb, concat, intbv

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity
from rtl_py.common.memory import rom
from rtl_py.vga.book import ROM_WORDS, Book
from rtl_py.vga.font import GAP_COLUMN, NO_GLYPH
from rtl_py.vga.numbering import NUMBER_BITS, PAGES_PER_CHAPTER, PLACES
from rtl_py.vga.spelling import FIRST_SYLLABLE


def _contents(book: Book) -> tuple[int, ...]:
    """For each page, the numbers of its eight pairs of rows, a byte each."""
    pages = (book.index[at : at + PLACES] for at in range(0, len(book.index), PLACES))
    return tuple(int.from_bytes(page, "little") for page in pages)


def _spellings(book: Book) -> tuple[int, ...]:
    """For each spare code, a byte a glyph: its code, plus 64 if another follows."""
    syllables = dict(book.syllables)
    runs = (syllables.get(code, bytes([code])) for code in range(FIRST_SYLLABLE, NO_GLYPH + 1))
    return tuple(int.from_bytes([*(c + 64 for c in run[:-1]), run[-1]], "little") for run in runs)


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
    costs only its own letters, and pages share lines for nothing. In a book with syllables, a spare
    code stands for several glyphs; `line` is then needed one clock sooner.
    """
    contents = _contents(book)
    indexed = bool(book.index)
    CHAPTERS = len(contents) // PAGES_PER_CHAPTER
    banked = len(book.letters) > ROM_WORDS
    has_syllables = bool(book.syllables)
    LETTER_BITS = (len(book.letters) - 1).bit_length()
    FIRST_BANK_BIT = NUMBER_BITS + 8 - LETTER_BITS
    place_bits = max((len(run) - 1 for _, run in book.syllables), default=1).bit_length()
    spellings = _spellings(book)
    on_page = bits(64)
    paragraph = bits(NUMBER_BITS)  # its top bits are its bank
    bank = bits(max(1, LETTER_BITS - 8))
    line_address, start = bits(8), bits(8)
    pointer, letter_address = bits(8), bits(LETTER_BITS)
    code = bits(len(glyph)) if has_syllables else glyph
    place, spelling, unfinished = bits(place_bits), bits(7), bit()
    run = bits(8 << place_bits)

    @always_comb
    def address() -> None:
        if indexed:
            line_address.next = concat(paragraph, line[0])
        else:
            line_address.next = line
        if banked:
            letter_address.next = concat(bank, pointer)
        else:
            letter_address.next = pointer

    @always(clk.posedge)
    def count_columns() -> None:
        if rewind:
            column.next = GAP_COLUMN
        elif odd_px:
            if column[2] and column[0]:
                column.next = 0
            else:
                column.next = column + 1

    @always(clk.posedge)
    def spell() -> None:
        # Of the glyphs, only NO_GLYPH has both its top and both its bottom bits set.
        due = column[2] and not column[0] and (glyph[6:4] != 0b11 or glyph[2:] != 0b11)
        if rewind:
            if has_syllables:
                place.next = 0
            if banked:
                bank.next = paragraph[:FIRST_BANK_BIT]
            pointer.next = start
        elif has_syllables:
            # As below, but a clock sooner, for the register in `expand`.
            if due and not odd_px:
                if unfinished:
                    place.next = place + 1
                else:
                    place.next = 0
                    pointer.next = pointer + 1
        elif due and odd_px:
            # The gap gives the ROM its two clocks.
            pointer.next = pointer + 1

    # By chapter, page and row: one table of all rows takes half as many LUTs again.
    @always_comb
    def open_page() -> None:
        on_page.next = 0
        for chapter in range(CHAPTERS):
            if line >> 8 == chapter:
                on_page.next = contents[PAGES_PER_CHAPTER * chapter + int(line[8:4])]

    @always(clk.posedge)
    def find_row() -> None:
        paragraph.next = on_page >> concat(line[4:1], intbv(0)[3:])

    @always_comb
    def look_up() -> None:
        run.next = spellings[int(code[4:])]

    @always_comb
    def pick() -> None:
        spelling.next = run >> concat(place, intbv(0)[3:])

    @always(clk.posedge)
    def expand() -> None:
        if code[6:4] == 0b11:
            glyph.next = spelling[6:]
            unfinished.next = spelling[6]
        else:
            glyph.next = code
            unfinished.next = False

    return (
        address,
        count_columns,
        spell,
        *((open_page, find_row) if indexed else ()),
        *((look_up, pick, expand) if has_syllables else ()),
        rom(clk, address=line_address, q=start, words=book.starts).named(f"{book.name}_lines_rom"),
        rom(clk, address=letter_address, q=code, words=book.letters).named(
            f"{book.name}_letters_rom"
        ),
    )
