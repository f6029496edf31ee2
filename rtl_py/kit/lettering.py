"""Characters anywhere on the screen. Each use has a font of its own, which takes one EAB."""

from typing import Annotated

from myhdl import always_comb

from rtl_py.common.decimal import DIGIT_BITS
from rtl_py.common.entity import In, Instance, Out, Parts, Wire, WiringError, bits, entity, only
from rtl_py.kit.shapes import Tiles, grid
from rtl_py.sockets import GLYPH_BITS, Beam
from rtl_py.vga.font import GAP_COLUMN, GAP_ROW, font
from rtl_py.vga.geometry import X_BITS
from rtl_py.vga.glyphs import HEIGHT_DOTS, WIDTH_DOTS

FONT_CLOCKS = 3
SCALES = (1, 2, 4, 8, 16, 32)


@entity
def tile_glyph(
    clk: In,
    tiles: Annotated[Tiles, only("inside", "x", "y")],
    code: In,
    ink: Out,  # three clocks after the other ports
    *,
    left: int,
    top: int,
    scale: int,
) -> Parts:
    """Asks a font for the dots of a character that stands at one place in every tile."""
    LEFT_PX, TOP_PX = left, top
    WIDTH_PX, HEIGHT_PX = WIDTH_DOTS * scale, HEIGHT_DOTS * scale
    DOT_BITS = scale.bit_length() - 1
    across, down = bits(X_BITS), bits(X_BITS)  # from its corner; large if before it
    character, column, row = bits(GLYPH_BITS), bits(3), bits(3)

    @always_comb
    def measure() -> None:
        across.next = tiles.x - LEFT_PX
        down.next = tiles.y - TOP_PX

    @always_comb
    def ask() -> None:
        character.next = code
        column.next = GAP_COLUMN
        row.next = GAP_ROW
        if tiles.inside and across < WIDTH_PX:
            column.next = across[DOT_BITS + 3 : DOT_BITS]
        if down < HEIGHT_PX:
            row.next = down[DOT_BITS + 3 : DOT_BITS]

    return measure, ask, font(clk, glyph=character, column=column, row=row, ink=ink)


def _check(left: int, top: int, scale: int) -> None:
    if not isinstance(left, int) or not isinstance(top, int):
        raise WiringError("left and top must be whole numbers here, not wires")
    if scale not in SCALES:
        raise WiringError(f"scale must be one of {SCALES}, not {scale}")
    if left < FONT_CLOCKS or top < 0:
        raise WiringError(
            f"left must be {FONT_CLOCKS} or more, for the font's delay, and top 0 or more"
        )


def glyph(
    clk: Wire, tiles: Tiles, *, ink: Wire, code: Wire, left: int, top: int, scale: int = 2
) -> Instance:
    """Drives `ink` with the character `code`, at (left, top) within each tile of a grid.

    `code` is read from pixel `left - 3` of the tile on, so it has time to come from a RAM.
    """
    _check(left, top, scale)
    made = tile_glyph(clk, tiles, code=code, ink=ink, left=left - FONT_CLOCKS, top=top, scale=scale)
    return made.named(f"glyph_{len(code)}_bits_at_{left}_{top}_by_{scale}")


@entity
def digit_row(
    clk: In,
    beam: Beam,
    value: In,  # four bits to a digit, the units lowest
    ink: Out,
    *,
    left: int,
    top: int,
    scale: int,
) -> Parts:
    """Writes a number, as a grid of one row that starts early by the font's delay."""
    PLACES = len(value) // DIGIT_BITS
    tiles, digit = Tiles(), bits(DIGIT_BITS)

    @always_comb
    def pick() -> None:
        digit.next = 0
        for place in range(PLACES):
            if tiles.column == place:
                digit.next = value >> DIGIT_BITS * (PLACES - 1 - place)

    return (
        grid(
            clk,
            beam,
            tiles,
            left=left - FONT_CLOCKS,
            top=top,
            columns=PLACES,
            rows=1,
            width=(WIDTH_DOTS + 1) * scale,
            height=HEIGHT_DOTS * scale,
        ),
        pick,
        glyph(clk, tiles, ink=ink, code=digit, left=FONT_CLOCKS, top=0, scale=scale),
    )


def number(
    clk: Wire, beam: Beam, *, ink: Wire, value: Wire, left: int, top: int, scale: int = 2
) -> Instance:
    """Drives `ink` with a digit for each four bits of `value`, as `decimal_counter` gives them."""
    _check(left, top, scale)
    if len(value) % DIGIT_BITS:
        raise WiringError(f"a number has four bits to a digit, and this one has {len(value)}")
    made = digit_row(clk, beam, value=value, ink=ink, left=left, top=top, scale=scale)
    return made.named(f"number_{len(value)}_bits_at_{left}_{top}_by_{scale}")
