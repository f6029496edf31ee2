"""Names for the bits of the beam's place: `beam.y[TEXT_ROW]` in a process, and
`part(beam.y, TEXT_ROW)` for an entity's input.

Everything on the screen is a power of two wide or high, so a slice does the work of a division.
As everywhere in MyHDL, `slice(9, 5)` is bits 8 down to 5.
"""

X_BITS = 10
Y_BITS = 10

SLOT = slice(4, 0)  # of x: the time slot, 0 to 15, which is also the pixel within a tile
TILE_COLUMN = slice(10, 4)  # of x: tiles of 16 pixels, of which 0 to 39 are visible
TILE_ROW = slice(9, 4)  # of y: tiles of 16 lines, of which 0 to 29 are visible
TILE_LINE = slice(4, 0)  # of y: the line within a tile

STRIP = slice(10, 3)  # of x: strips of 8 pixels, of which 0 to 79 are visible
STRIP_PX = slice(3, 0)  # of x: the pixel within a strip

TEXT_ROW = slice(9, 5)  # of y: rows of 32 lines, of which 0 to 14 are visible
TEXT_LINE = slice(5, 0)  # of y: the line within such a row

LINE_PAIR = slice(9, 1)  # of y: pairs of lines, of which 0 to 239 are visible

ODD_PX_BIT = 0  # of x: a dot of the font is two pixels wide
BELOW_PICTURE_BIT = 9  # of y: set on the frame's last 13 lines, where the rows above start again
