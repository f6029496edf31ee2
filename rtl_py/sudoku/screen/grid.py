"""Where on the board the beam is."""

from myhdl import always, always_comb

from rtl_py.common.entity import Bundle, In, Out, Parts, bit, bits, entity
from rtl_py.sudoku.places import BOX, CELL_IN_BOX, THIRD

NO_BOX = 3  # the value of the top digit outside the board
TILE_BEFORE = 0b11_10_10
NO_DOT = 7

# Of the pixel within a tile. A large digit's dots, and the thick lines, are four pixels wide.
QUARTER = slice(4, 2)
QUARTER_PX = slice(2, 0)


class Axis(Bundle):
    """One direction of the board. The ports' directions are those of `grid_axis`."""

    restart: In = bit()  # high at some time during the tile before the board
    tile_end: In = bit()  # for the last clock of every tile
    px: In = bits(4)  # the place within the tile
    tile: Out = bits(6)  # three base-3 digits: the box, the cell in it, and the third of that cell
    covered: Out = bit()  # by the board, with its outer lines
    ruled: Out = bit()  # by a line: thick between boxes, thin between cells
    past: Out = bit()  # from one tile after the board until `restart`
    dot: Out = bits(3)  # which dot of a cell's large digit: 0 to 6, or NO_DOT


@entity
def grid_axis(clk: In, axis: Axis) -> Parts:
    """Follows the beam along one direction of the board, in tiles of 16 pixels, three to a cell.

    Counting in base 3 gives the cell's address with no division.
    """
    tile, px = axis.tile, axis.px

    @always(clk.posedge)
    def count() -> None:
        if axis.restart:
            tile.next = TILE_BEFORE
        elif axis.tile_end and not axis.past:
            tile.next[0] = not tile[1] and not tile[0]
            tile.next[1] = tile[0]
            if tile[1]:
                tile.next[2] = not tile[3] and not tile[2]
                tile.next[3] = tile[2]
                if tile[3]:
                    tile.next[4] = not tile[4]
                    tile.next[5] = tile[5] != tile[4]

    @always_comb
    def describe() -> None:
        beyond = tile[BOX] == NO_BOX
        margin = tile[THIRD] == 0 and px[QUARTER] == 0
        axis.covered.next = not beyond or margin
        axis.ruled.next = margin and (tile[CELL_IN_BOX] == 0 or px[QUARTER_PX] == 0)
        axis.past.next = beyond and tile[0]
        # The first dot is the fourth of the cell's twelve quarters.
        if tile[0]:
            axis.dot.next = px[QUARTER] + 1
        elif tile[1] and not px[3]:
            axis.dot.next = px[QUARTER] + 5
        elif not tile[1] and px[QUARTER] == 3:
            axis.dot.next = 0
        else:
            axis.dot.next = NO_DOT

    return count, describe
