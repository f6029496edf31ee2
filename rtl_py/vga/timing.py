"""VGA at 640 x 480 and 60 Hz: where the beam is, and what leaves on the pins."""

from dataclasses import dataclass
from typing import Annotated

from myhdl import always

from rtl_py.common.entity import Flipped, In, Parts, entity, only
from rtl_py.pins import Vga
from rtl_py.sockets import Beam
from rtl_py.vga.geometry import LINE_PAIR, TILE_COLUMN


@dataclass(frozen=True)
class Sweep:
    """One direction of the beam's travel, in pixels or in lines."""

    visible: int
    front_porch: int
    sync: int
    back_porch: int

    @property
    def sync_start(self) -> int:
        return self.visible + self.front_porch

    @property
    def sync_end(self) -> int:
        return self.sync_start + self.sync

    @property
    def total(self) -> int:
        return self.sync_end + self.back_porch


ACROSS = Sweep(visible=640, front_porch=16, sync=96, back_porch=48)
DOWN = Sweep(visible=480, front_porch=10, sync=2, back_porch=33)

# A colour is three bits: red, green, blue.
BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, YELLOW, WHITE = range(8)


@entity
def vga_timing(
    clk: In,  # the pixel clock
    beam: Flipped[Beam],
) -> Parts:
    """Counts pixels and lines. It has no reset, so the monitor never loses the picture.

    A line is 50 times 16 pixels, so the low four bits of `x` also serve as time slots.
    """
    NEXT_TO_LAST_PX = ACROSS.total - 2
    LAST_LINE = DOWN.total - 1

    @always(clk.posedge)
    def count() -> None:
        # Counting up, a number is the first to have all of its 1 bits set: test only those.
        beam.line_end.next = (beam.x & NEXT_TO_LAST_PX) == NEXT_TO_LAST_PX and not beam.line_end
        if not beam.line_end:
            beam.x.next = beam.x + 1
        else:
            beam.x.next = 0
            if (beam.y & LAST_LINE) == LAST_LINE:
                beam.y.next = 0
            else:
                beam.y.next = beam.y + 1

    return (count,)


@entity
def vga_output(
    clk: In,
    beam: Annotated[Beam, only("x", "y")],
    colour: In,  # of the pixel at (x, y)
    vga: Vga,
) -> Parts:
    """Blanks the colour, makes the sync pulses, and delays every output by the same one clock."""
    # Every edge across falls on a multiple of 16 pixels, so whole tiles of 16 are compared.
    VISIBLE_TILES = ACROSS.visible // 16
    HSYNC_START_TILE = ACROSS.sync_start // 16
    HSYNC_END_TILE = ACROSS.sync_end // 16
    VISIBLE_LINES = DOWN.visible
    VSYNC_LINE_PAIR = DOWN.sync_start // 2

    @always(clk.posedge)
    def drive() -> None:
        shown = beam.x[TILE_COLUMN] < VISIBLE_TILES and beam.y < VISIBLE_LINES
        vga.visible.next = shown
        vga.red.next = shown and colour[2]
        vga.green.next = shown and colour[1]
        vga.blue.next = shown and colour[0]
        vga.hsync.next = (
            beam.x[TILE_COLUMN] < HSYNC_START_TILE or beam.x[TILE_COLUMN] >= HSYNC_END_TILE
        )
        vga.vsync.next = beam.y[LINE_PAIR] != VSYNC_LINE_PAIR

    return (drive,)
