"""The full edition's first screen, which chooses a game."""

from myhdl import always, always_comb, always_seq, concat

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity
from rtl_py.common.menu import menu_choice
from rtl_py.keyboard.keys import ARROW_BIT, FORWARD_BIT, KEY_ENTER, NOT_DIGIT_BIT
from rtl_py.vga.panel import MENU_KEYS, page, text_panel
from rtl_py.vga.timing import BLACK, BLUE, WHITE, YELLOW

LAUNCHER, SUDOKU, HANOI, NAMES = range(4)

PAGES = {0: page("FLEXPUZZLES", "", ["1 SUDOKU", "2 HANOI", "3 NAMES"], MENU_KEYS)}

PANEL_EIGHTHS = 57  # the panel starts at this many times eight pixels, as Sudoku's does


@entity
def launcher(
    clk: In,
    reset: In,
    x: In,
    y: In,
    pressed: In,  # for one clock, with `key`
    key: In,
    leave: In,  # for one clock, from the running game
    running: Out,  # LAUNCHER or a game; one clock after the key
    text_rewind: Out,  # see text_line
    row: Out,  # for the font
    ink: In,  # from the font
    colour: Out,  # with `ink`
) -> Parts:
    """A menu of the games, beside an emblem of the highlighted one."""
    arrow, choice = bit(), bits(2)
    in_panel, in_emblem, lit, panel_colour = bit(), bit(), bit(), bits(3)

    @always_seq(clk.posedge, reset)
    def choose() -> None:
        arrow.next = pressed and running == LAUNCHER and key[NOT_DIGIT_BIT] and key[ARROW_BIT]
        if leave:
            running.next = LAUNCHER
        elif pressed and running == LAUNCHER:
            if key == KEY_ENTER:
                running.next = choice + 1
            elif key[5:2] == 0:
                running.next = key[2:]

    @always(clk.posedge)
    def shape() -> None:
        if x[3:] == 7:
            in_panel.next = x[:3] >= PANEL_EIGHTHS - 1 and x[:8] != 3
        in_emblem.next = x[:7] >= 1 and x[:7] <= 2 and y[9:7] >= 1 and y[9:7] <= 2
        if choice == 0:
            lit.next = x[5:1] != 0 and y[5:1] != 0  # a grid
        elif choice == 1:
            lit.next = (x[7:2] & ~y[7:2]) == 0  # Sierpinski's triangle
        else:
            lit.next = x[6:1] == (y[6:1] ^ concat(y[2], y[6], x[6], y[1], y[7])) and not y[3]

    @always_comb
    def paint() -> None:
        text_rewind.next = not in_panel
        if in_panel:
            colour.next = panel_colour
        elif not in_emblem:
            colour.next = BLUE
        elif not lit:
            colour.next = BLACK
        else:
            colour.next = WHITE if choice == 0 else YELLOW

    return (
        menu_choice(clk, reset, arrow, key(FORWARD_BIT), bits(2, 2), choice).named(
            "launcher_choice"
        ),
        text_panel(clk, y, bit(True), choice, row, ink, panel_colour).named("launcher_panel"),
        choose,
        shape,
        paint,
    )
