"""The picture of Hanoi: the graph above the towers, and a panel of text on the right."""

from myhdl import always, always_comb, concat, intbv

from rtl_py.common.entity import In, Out, Parts, Watched, bit, bits, entity, part
from rtl_py.hanoi.buses import Grip, Readings, Ring, View
from rtl_py.hanoi.codes import BY_HAND, ITERATIVE, RING_SLOT, TERNARY
from rtl_py.hanoi.pages import (
    MESSAGE_ROW,
    PAGE_LEGEND,
    PAGE_MENU,
    PAGE_NOTES,
    PAGE_START,
    TITLE_ROW,
)
from rtl_py.hanoi.screen_figures import hanoi_figures
from rtl_py.hanoi.screen_graph import hanoi_graph
from rtl_py.hanoi.screen_towers import hanoi_towers
from rtl_py.sockets import Beam, Font, Text
from rtl_py.vga.font import GAP_COLUMN
from rtl_py.vga.geometry import TEXT_ROW
from rtl_py.vga.panel import FIRST_KEYS_ROW, text_panel
from rtl_py.vga.timing import ACROSS, BLUE, CYAN, WHITE

LETTER_A = 10
TOO_LARGE = 7  # for the graph

LEGEND_PX = 64
LEFT_END_PX = 432  # early enough for the text to find the panel's line
PANEL_PX = 455
RIGHT_EDGE_PX = ACROSS.visible


@entity
def hanoi_screen(
    clk: In,
    beam: Beam,
    view: View,
    grip: Grip,
    ring: Watched[Ring],
    readings: Readings,
    text: Text,
    font: Font,
    colour: Out,  # from a register
) -> Parts:
    """Paints the pixel under the beam. It reads the game's state and changes none.

    The legend takes the graph's place on its own page, and when there are too many discs to draw.
    """
    x, y = beam.x, beam.y
    on_left, in_panel, in_legend = bit(), bit(), bit()
    no_graph, has_menu, playing = bit(), bit(), bit()
    advance, shown, figure = bit(), bit(), bits(4)
    panel_colour, graph_colour, towers_colour = bits(3), bits(3), bits(3)

    @always(clk.posedge)
    def position() -> None:
        no_graph.next = view.page == PAGE_LEGEND or view.largest == TOO_LARGE
        # Counting up, a number is the first to have all of its 1 bits set: test only those.
        on_left.next = beam.line_end or (on_left and (x & LEFT_END_PX) != LEFT_END_PX)
        if (x & RIGHT_EDGE_PX) == RIGHT_EDGE_PX:
            in_panel.next = False
        elif (x & PANEL_PX) == PANEL_PX:
            in_panel.next = True
        legend_rows = no_graph and y[9:7] == 1
        in_legend.next = on_left and legend_rows and (in_legend or (x & LEGEND_PX) != 0)

    @always(clk.posedge)
    def pick_line() -> None:
        if on_left:
            text.select.next = concat(intbv(PAGE_NOTES)[4:], y[TEXT_ROW])
        elif y[TEXT_ROW] == TITLE_ROW and view.page >= ITERATIVE and view.page <= TERNARY:
            text.select.next = concat(intbv(PAGE_NOTES)[4:], intbv(0)[2:], view.page[2:])
        elif y[TEXT_ROW] == MESSAGE_ROW:
            text.select.next = concat(intbv(PAGE_NOTES)[4:], True, view.message)
        elif view.solved and y[TEXT_ROW] >= FIRST_KEYS_ROW:
            # Only Enter works now, as on the legend's page.
            text.select.next = concat(intbv(PAGE_LEGEND)[4:], y[TEXT_ROW])
        else:
            text.select.next = concat(view.page, y[TEXT_ROW])

    @always_comb
    def lettering() -> None:
        text.rewind.next = not (in_panel or in_legend)
        has_menu.next = in_panel and (view.page == PAGE_START or view.page == PAGE_MENU)
        playing.next = view.page == BY_HAND and not view.solved
        advance.next = x[0] and text.column[2] and not text.column[0]
        if y[8] and on_left:
            font.glyph.next = LETTER_A + x[9:7]
            if x[4:1] < GAP_COLUMN:
                font.column.next = x[4:1]
            else:
                font.column.next = GAP_COLUMN
        else:
            font.column.next = text.column
            if shown:
                font.glyph.next = figure
            else:
                font.glyph.next = text.glyph

    @always(clk.posedge)
    def paint() -> None:
        if in_panel or in_legend:
            # The first menu is long, and reaches the rows that are cyan on other pages.
            if view.page == PAGE_START and y[9:7] == 2 and panel_colour == CYAN:
                colour.next = WHITE
            else:
                colour.next = panel_colour
        elif graph_colour != BLUE and not no_graph:
            colour.next = graph_colour
        else:
            colour.next = towers_colour

    return (
        position,
        pick_line,
        hanoi_figures(
            clk,
            slot=part(x, RING_SLOT),
            row=part(y, TEXT_ROW),
            in_panel=in_panel,
            advance=advance,
            view=view,
            readings=readings,
            peg=ring.peg,
            shown=shown,
            figure=figure,
        ),
        lettering,
        text_panel(
            clk,
            y=y,
            has_menu=has_menu,
            choice=view.choice,
            row=font.row,
            ink=font.ink,
            colour=panel_colour,
        ),
        hanoi_graph(clk, beam, largest=view.largest, peg=ring.peg, colour=graph_colour),
        hanoi_towers(
            clk,
            beam,
            largest=view.largest,
            ring=ring,
            playing=playing,
            grip=grip,
            ink=font.ink,
            colour=towers_colour,
        ),
        paint,
    )
