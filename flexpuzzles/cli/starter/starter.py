"""Lights Out. Enter flips a lamp and its four neighbours, and the aim is to put them all out."""

from myhdl import always, always_comb, always_seq

from rtl_py import kit
from rtl_py.kit import Beam, Font, In, Keys, Out, Parts, Text, bit, bits, entity

SIZE = 5  # lamps each way
LAST = SIZE - 1
TILE = 80  # pixels

START, PLAY, WON = range(3)
PAGES = {
    START: kit.page("STARTER", keys=["ENTER START"]),
    PLAY: kit.page("STARTER", "PUT ALL OUT", keys=["←↑↓→ MOVE", "ENTER FLIP"]),
    WON: kit.page("STARTER", "YOU WIN!", keys=["ENTER AGAIN"]),
}


@entity
def starter_game(
    clk: In, reset: In, beam: Beam, keys: Keys, text: Text, font: Font, colour: Out
) -> Parts:
    """On every clock, `colour` says what the pixel under the beam is to be."""
    lamps = [bits(SIZE) for _ in range(SIZE)]  # a row each; bit 0 is on the left
    cursor_x, cursor_y = bits(3), bits(3)
    page = bits(2)
    dealing, coin = bit(), bits(1)
    tiles, lit = kit.Tiles(), bit()
    in_panel, panel_colour = bit(), bits(3)

    def struck(key: int) -> bool:
        return bool(keys.pressed) and keys.key == key

    @always_seq(clk.posedge, reset)
    def flip() -> None:
        if (dealing and coin) or (page == PLAY and struck(kit.KEY_ENTER)):
            for r in range(SIZE):
                for c in range(SIZE):
                    beside = cursor_y == r and cursor_x in (c - 1, c, c + 1)
                    above_or_below = cursor_x == c and cursor_y in (r - 1, r + 1)
                    if beside or above_or_below:
                        lamps[r].next[c] = not lamps[r][c]

    @always_seq(clk.posedge, reset)
    def steer() -> None:
        if dealing:
            # The cursor visits each lamp, and a coin says whether to flip it. So the same flips
            # will put the lamps out again: every puzzle can be solved.
            cursor_x.next = 0 if cursor_x == LAST else cursor_x + 1
            if cursor_x == LAST:
                cursor_y.next = 0 if cursor_y == LAST else cursor_y + 1
                if cursor_y == LAST:
                    dealing.next = False
                    page.next = PLAY
        elif page != PLAY:
            cursor_x.next = 0
            cursor_y.next = 0
            dealing.next = struck(kit.KEY_ENTER)
        elif not any(lamps):
            page.next = WON
        elif struck(kit.KEY_LEFT):
            cursor_x.next = LAST if cursor_x == 0 else cursor_x - 1
        elif struck(kit.KEY_RIGHT):
            cursor_x.next = 0 if cursor_x == LAST else cursor_x + 1
        elif struck(kit.KEY_UP):
            cursor_y.next = LAST if cursor_y == 0 else cursor_y - 1
        elif struck(kit.KEY_DOWN):
            cursor_y.next = 0 if cursor_y == LAST else cursor_y + 1

    @always(clk.posedge)
    def look_up() -> None:
        # A register keeps the path to `colour` short. It is a pixel late, which the rim hides.
        lit.next = lamps[tiles.row][tiles.column]

    @always_comb
    def paint() -> None:
        in_rim = not (8 <= tiles.x < TILE - 8 and 8 <= tiles.y < TILE - 8)
        at_cursor = page == PLAY and tiles.row == cursor_y and tiles.column == cursor_x
        if in_panel:
            colour.next = panel_colour
        elif not tiles.inside:
            colour.next = kit.BLUE
        elif in_rim:
            colour.next = kit.WHITE if at_cursor else kit.BLUE
        else:
            colour.next = kit.YELLOW if lit else kit.BLACK

    return (
        kit.random_source(clk, stir=bit(), noise=coin),
        kit.grid(clk, beam, tiles, left=32, top=40, columns=SIZE, rows=SIZE, width=TILE),
        kit.side_panel(clk, beam, text, font, page=page, inside=in_panel, colour=panel_colour),
        flip,
        steer,
        look_up,
        paint,
    )


GAME = kit.Game("starter", starter_game, PAGES)
