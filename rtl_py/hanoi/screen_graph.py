"""The picture of the graph of positions."""

from myhdl import always, always_comb, concat

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity, part
from rtl_py.hanoi.adviser import hanoi_goal
from rtl_py.hanoi.codes import LAST_SLOT, NO_PEG, PEG_A, PEG_C, RING_SLOT
from rtl_py.sockets import Beam
from rtl_py.vga.geometry import TILE_LINE, TILE_ROW
from rtl_py.vga.timing import BLUE, CYAN, RED, WHITE

LEFT_PX = 103
FIRST_BAND, LAST_BAND = 1, 16  # of 16 lines each
APEX_ALONG = 128  # on the first line, `along` wraps to 0 at the apex
NEAR_DISCS = 4  # the positions that share so many of the largest discs stand out

BAND_BITS = slice(8, 4)  # of y
WIDTHS, WIDTH_PX = slice(10, 8), slice(8, 0)  # of x: whole widths of the graph, and the rest
MARGINS = slice(10, 6)  # of x: 0 in the left margin


@entity
def hanoi_graph(
    clk: In,
    beam: Beam,
    largest: In,  # at most 6
    peg: In,  # from the tower, with x's low three bits as its slot
    colour: Out,  # one clock after `x`; BLUE wherever there is no graph
) -> Parts:
    """Paints a Sierpinski triangle, 256 pixels wide and high, with a small triangle a position.

    `down` counts lines from the apex, and `along` pixels from the left edge. Their top bits choose
    a third for the largest disc, the next bits a third of that, and so on. The present position
    has a 0 in `down` for each disc that is at its goal on the way to A, and a 1 in `along` for
    each that is on the way to C.
    """
    x, y = beam.x, beam.y
    down, along = bits(8), bits(8)
    band = bits(4)  # the top half of `down`
    in_rows, in_columns = bit(), bit()
    used = bits(8)  # the bits that belong to a disc; the rest lie within a small triangle
    goal_a, goal_c, lit_along = bits(2), bits(2), bits(7)
    lit_row, near_row, lit, near, in_hole, in_gap = bit(), bit(), bit(), bit(), bit(), bit()

    @always_comb
    def position() -> None:
        down.next = concat(band, y[TILE_LINE])

    @always(clk.posedge)
    def scale() -> None:
        band.next = y[BAND_BITS] - FIRST_BAND
        for place in range(8):
            used.next[place] = place > 0 and largest >= 7 - place

    @always(clk.posedge)
    def sweep() -> None:
        in_rows.next = y[TILE_ROW] >= FIRST_BAND and y[TILE_ROW] <= LAST_BAND
        if x[WIDTH_PX] == LEFT_PX:
            in_columns.next = x[WIDTHS] == 0
        # 256 steps bring `along` back to where it was. One more on every other line is the slant.
        if not in_rows:
            along.next = APEX_ALONG
        elif in_columns or (beam.line_end and not y[0]):
            along.next = along + 1

    @always(clk.posedge)
    def locate() -> None:
        # Done anew in the left margin of each line. The last slot's disc is never drawn.
        if x[MARGINS] == 0 and x[RING_SLOT] != LAST_SLOT:
            settled = peg == goal_c
            lit_along.next = concat(lit_along[6:], settled)
            agrees = peg == NO_PEG or down[int(~x[RING_SLOT])] == (peg != goal_a)
            lit_row.next = agrees and (lit_row or x[RING_SLOT] == 0)
            if x[RING_SLOT] == NEAR_DISCS:
                near_row.next = lit_row

    @always(clk.posedge)
    def shape() -> None:
        # A third is missing where `along` has a 1 and `down` a 0. In the bits that no disc uses,
        # a small triangle reaches as far along as it is down.
        in_hole.next = not (in_rows and in_columns) or (along & ~down & used) != 0
        in_gap.next = (along[7:] & ~used[7:]) > (down[7:] & ~used[7:])
        near.next = near_row and ((along[:4] ^ lit_along[:3]) & used[:4]) == 0
        lit.next = lit_row and ((along[4:1] ^ lit_along[3:]) & used[4:1]) == 0

    @always_comb
    def paint() -> None:
        if in_hole or in_gap:
            colour.next = BLUE
        elif not near:
            colour.next = CYAN
        elif lit and largest >= NEAR_DISCS:
            colour.next = WHITE
        else:
            colour.next = RED

    return (
        position,
        scale,
        sweep,
        hanoi_goal(clk, slot=part(x, RING_SLOT), peg=peg, home=bits(2, PEG_A), goal=goal_a),
        hanoi_goal(clk, slot=part(x, RING_SLOT), peg=peg, home=bits(2, PEG_C), goal=goal_c),
        locate,
        shape,
        paint,
    )
