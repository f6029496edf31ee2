"""Where on the board the beam is."""

from myhdl import always, always_comb

from rtl_py.common.entity import In, Out, Parts, entity

NO_BOX = 3  # the value of the top digit outside the board
TILE_BEFORE = 0b11_10_10


@entity
def grid_axis(
    clk: In,
    restart: In,  # high at some time during the tile before the board
    tile_end: In,  # for the last clock of every tile
    px: In,  # the place within the tile
    tile: Out,  # three base-3 digits: the box, the cell in it, and the third of that cell
    covered: Out,  # by the board, with its outer lines
    ruled: Out,  # by a line: thick between boxes, thin between cells
    past: Out,  # from one tile after the board until `restart`
    dot: Out,  # which dot of a cell's large digit: 0 to 6, or 7 outside it
) -> Parts:
    """Follows the beam along one direction of the board, in tiles of 16 pixels, three to a cell.

    Counting in base 3 gives the cell's address with no division.
    """

    @always(clk.posedge)
    def count() -> None:
        if restart:
            tile.next = TILE_BEFORE
        elif tile_end and not past:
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
        beyond = tile[6:4] == NO_BOX
        margin = tile[2:] == 0 and px[4:2] == 0
        covered.next = not beyond or margin
        ruled.next = margin and (tile[4:2] == 0 or px[2:] == 0)
        past.next = beyond and tile[0]
        # Dots are four pixels wide, and the first is the fourth of the cell's twelve.
        if tile[0]:
            dot.next = px[4:2] + 1
        elif tile[1] and not px[3]:
            dot.next = px[4:2] + 5
        elif not tile[1] and px[4:2] == 3:
            dot.next = 0
        else:
            dot.next = 7

    return count, describe
