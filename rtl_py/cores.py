"""The editions, wired up, with no board in them."""

from typing import Any

from myhdl import always, always_comb, concat, intbv

from rtl_py.board_inputs import button_reader, switch_reader
from rtl_py.common import memory
from rtl_py.common.entity import (
    ABSENT,
    In,
    Instance,
    Out,
    Parts,
    Wire,
    bit,
    bits,
    entity,
    port_wires,
    reset_line,
)
from rtl_py.console import console, wordless_console
from rtl_py.games import GAMES
from rtl_py.gate import game_gate
from rtl_py.keyboard.buses import Hearing
from rtl_py.launcher import launcher
from rtl_py.launcher import pages as launcher_pages
from rtl_py.pins import Ps2, Ps2Pulls, Vga
from rtl_py.plug import Block, connects, key_wires, plug, watched_by
from rtl_py.sockets import COLOUR_BITS, GLYPH_BITS, SWITCHES, Beam, Digits, Font, Keys, Ram, Text
from rtl_py.vga.book import Book, bind
from rtl_py.vga.geometry import TEXT_ROW, X_BITS

LAUNCHED = [game for game in GAMES if game.in_launcher]
ROW_BITS = 4  # of `text.select`, below the page


def _game_ram(clk: Wire, ram: Ram) -> Instance:
    made = memory.ram(clk, address=ram.address, write=ram.write, data=ram.data, q=ram.q)
    return made.named("game_ram")


def _hearing(heard: Wire, watched: tuple[str, ...]) -> Hearing:
    if not watched:
        return Hearing(heard=heard)
    return Hearing(heard=heard, keys_held=bits(len(watched)), keys_struck=bits(len(watched)))


def _no_board() -> dict[str, Wire]:
    """The full edition has no pins for the board's other parts: they read 0, and show nothing."""
    inputs = {"switches": bits(SWITCHES), "button2": bit(), "pressed_button2": bit()}
    return inputs | port_wires(Digits())


@entity
def course_core(
    clk: In,  # the pixel clock: 25.175 MHz, or 25
    reset: In,  # active high; released in step with `clk`
    ps2: Ps2,
    vga: Vga,
    busy: Out,  # a puzzle is being made or checked, or a disc is being moved
    heard: Out,  # toggles on every byte from the keyboard
    digits: Digits = ABSENT,
    switches: In = ABSENT,  # straight from the pins; bit 0 is switch 1
    button2: In = ABSENT,  # straight from the pin; 1 while it is pressed
    *,
    game: Block,
    book: Book,
) -> Parts:
    """One game, from a PS/2 keyboard to a VGA monitor: the course edition.

    The console drives the beam and the keys, and answers on the text and font sockets. The game
    asks on those and on the RAM's, and drives the colour.
    """
    beam, keys, font, ram = Beam(), Keys(), Font(), Ram()
    text = Text(select=bits(max(len(book.starts), 2 * len(book.index)).bit_length() - 1))
    colour = bits(COLOUR_BITS)
    steady_switches, button_held, button_pressed = bits(SWITCHES), bit(), bit()
    watched = watched_by(game)
    hearing = _hearing(heard, watched)

    @always(clk.posedge)
    def never_busy() -> None:
        busy.next = False

    more = port_wires(digits) | key_wires(game, watched, hearing)
    more |= {"switches": steady_switches, "button2": button_held, "pressed_button2": button_pressed}
    played = plug(
        game, clk, reset, beam, keys, text, font, ram, colour=colour, busy=busy, more=more
    )
    if any(connects(played, wire) for wire in port_wires(text, font).values()):
        stand = console(
            clk,
            ps2,
            vga,
            hearing,
            beam,
            keys,
            text,
            font,
            colour=colour,
            book=book,
            watched=watched,
        )
    else:
        stand = wordless_console(
            clk, ps2, vga, hearing, beam, keys, colour=colour, game=book.name, watched=watched
        )
    parts = [stand.named(f"{book.name}_console"), played]
    if connects(played, ram.q):
        parts.append(_game_ram(clk, ram))
    if not connects(played, busy):
        parts.append(never_busy)
    if switches is not ABSENT:
        parts.append(switch_reader(clk, pins=switches, switches=steady_switches))
    if button2 is not ABSENT:
        parts.append(
            button_reader(
                clk, line_end=beam.line_end, pin=button2, held=button_held, pressed=button_pressed
            )
        )
    return parts


def _first_pages() -> list[int]:
    """Where each game's pages start in the book that they share, and last the launcher's.

    A game starts on a multiple of its size, so its start is joined to a page's number, not added.
    """
    firsts, end = [], 0
    for game in LAUNCHED:
        size = 1 << game.page_bits
        firsts.append(end + -end % size)
        end = firsts[-1] + size
    return [*firsts, end]


*FIRST_PAGES, LAUNCHER_PAGE = _first_pages()
FIRST_HANOI_PAGE, FIRST_NAMES_PAGE = FIRST_PAGES[1:3]
PAGE_BITS = LAUNCHER_PAGE.bit_length()


def shared_book() -> Book:
    """The text of the launcher and of all the games."""
    parts = {first: game.pages_of(True) for first, game in zip(FIRST_PAGES, LAUNCHED, strict=True)}
    parts[LAUNCHER_PAGE] = launcher_pages([game.name for game in LAUNCHED])
    return bind(
        "puzzles",
        {first + at: rows for first, pages in parts.items() for at, rows in pages.items()},
        most_letters=1024 if len(LAUNCHED) <= 3 else None,  # the UP2 has EABs for no more
        syllable=2,
    )


def _renumber(own: Wire, shared: Wire, first_page: int, page_bits: int) -> Any:
    """Drives `shared` with the line that a game's `own` select means in the shared book."""
    start, start_bits, own_bits = (
        first_page >> page_bits,
        PAGE_BITS - page_bits,
        page_bits + ROW_BITS,
    )

    @always_comb
    def renumber() -> None:
        shared.next = concat(intbv(start)[start_bits:], own[own_bits:])

    return renumber


@entity
def puzzles_core(
    clk: In,  # the pixel clock: 25.175 MHz, or 25
    reset: In,  # active high; released in step with `clk`
    ps2: Ps2,
    vga: Vga,
    busy: Out,  # a puzzle is being made or checked, or a disc is being moved
    heard: Out,  # toggles on every byte from the keyboard
    pulls: Ps2Pulls,
) -> Parts:
    """All the games behind a launcher, on one console and one RAM: the full edition.

    A game is held in reset unless it is running, so each one starts clean. Every game hears the
    console and the RAM. What it says goes to its own place in each list of wires, and `switch`
    passes on only the running game's, since not all of a game's outputs are quiet in reset.
    """
    GAME_COUNT = len(LAUNCHED)
    beam, keys, font, ram = Beam(), Keys(), Font(), Ram()
    text = Text(select=bits(PAGE_BITS + ROW_BITS))
    colour, leave = bits(COLOUR_BITS), bit()
    running = bits(GAME_COUNT.bit_length())  # 0 for the launcher, then the games from 1
    watched = watched_by(*(game.block for game in LAUNCHED))
    hearing = _hearing(heard, watched)
    launcher_rewind, launcher_row, launcher_colour = bit(), bits(3), bits(COLOUR_BITS)

    # To each game: from `choose`, and then from its gate.
    chosen = [bit() for _ in LAUNCHED]
    resets = [reset_line() for _ in LAUNCHED]
    xs = [bits(X_BITS) for _ in LAUNCHED]

    # From each game.
    own_selects = [bits(max(game.page_bits + ROW_BITS, 8)) for game in LAUNCHED]
    selects = [bits(len(text.select)) for _ in LAUNCHED]  # the same, as lines of the shared book
    rewinds = [bit() for _ in LAUNCHED]
    glyphs = [bits(GLYPH_BITS) for _ in LAUNCHED]
    columns = [bits(len(font.column)) for _ in LAUNCHED]
    rows = [bits(len(font.row)) for _ in LAUNCHED]
    colours = [bits(COLOUR_BITS) for _ in LAUNCHED]
    addresses = [bits(len(ram.address)) for _ in LAUNCHED]
    writes = [bit() for _ in LAUNCHED]
    words = [bits(len(ram.data)) for _ in LAUNCHED]
    working = [bit() for _ in LAUNCHED]
    leaving = [bit() for _ in LAUNCHED]

    @always_comb
    def choose() -> None:
        for at in range(GAME_COUNT):
            chosen[at].next = running == at + 1

    @always(clk.posedge)
    def turn_pages() -> None:
        text.select.next = concat(intbv(LAUNCHER_PAGE)[PAGE_BITS:], beam.y[TEXT_ROW])
        for at in range(GAME_COUNT):
            if chosen[at]:
                text.select.next = selects[at]

    @always_comb
    def switch() -> None:
        # The launcher's text is the only thing that it draws with the font.
        text.rewind.next = launcher_rewind
        font.glyph.next = text.glyph
        font.column.next = text.column
        font.row.next = launcher_row
        colour.next = launcher_colour
        # It has no use for the RAM, so the cheapest address and data will do.
        ram.address.next = addresses[0]
        ram.data.next = words[0]
        ram.write.next = False
        busy.next = False
        leave.next = False
        for at in range(GAME_COUNT):
            if chosen[at]:
                text.rewind.next = rewinds[at]
                font.glyph.next = glyphs[at]
                font.column.next = columns[at]
                font.row.next = rows[at]
                colour.next = colours[at]
                ram.address.next = addresses[at]
                ram.data.next = words[at]
                ram.write.next = writes[at]
                busy.next = working[at]
                leave.next = leaving[at]

    parts = [
        console(
            clk,
            ps2,
            vga,
            hearing,
            beam,
            keys,
            text,
            font,
            colour=colour,
            pulls=pulls,
            book=shared_book(),
            full=True,
            watched=watched,
        ).named("puzzles_console"),
        launcher(
            clk,
            reset,
            beam,
            keys,
            leave=leave,
            running=running,
            text=text.but(rewind=launcher_rewind),
            font=font.but(row=launcher_row),
            colour=launcher_colour,
            games=tuple(game.name for game in LAUNCHED),
        ),
    ]
    for at, game in enumerate(LAUNCHED):
        parts += [
            game_gate(clk, chosen=chosen[at], x=beam.x, game_reset=resets[at], game_x=xs[at]),
            plug(
                game.block,
                clk,
                resets[at],
                beam.but(x=xs[at]),
                keys,
                text.but(select=own_selects[at], rewind=rewinds[at]),
                font.but(glyph=glyphs[at], column=columns[at], row=rows[at]),
                ram.but(address=addresses[at], write=writes[at], data=words[at]),
                colour=colours[at],
                busy=working[at],
                leave=leaving[at],
                more=_no_board() | key_wires(game.block, watched, hearing),
                full=True,
            ),
            _renumber(own_selects[at], selects[at], FIRST_PAGES[at], game.page_bits),
        ]
    return *parts, _game_ram(clk, ram), choose, turn_pages, switch
