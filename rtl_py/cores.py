"""The editions, wired up, with no board in them."""

from collections.abc import Callable
from typing import Any

from myhdl import always, always_comb, concat, intbv

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity, reset_line
from rtl_py.common.memory import ram
from rtl_py.console import console
from rtl_py.gate import game_gate
from rtl_py.hanoi import pages as hanoi_pages
from rtl_py.hanoi.game import hanoi_game
from rtl_py.keyboard.keys import KEY_BITS
from rtl_py.launcher import HANOI, NAMES, SUDOKU, launcher
from rtl_py.launcher import PAGES as LAUNCHER_PAGES
from rtl_py.names import pages as names_pages
from rtl_py.names.game import names_game
from rtl_py.sockets import Beam, Font, Keys, Text
from rtl_py.sudoku import pages as sudoku_pages
from rtl_py.sudoku.game import sudoku_game
from rtl_py.vga.book import Book, bind


@entity
def course_core(
    clk: In,  # the pixel clock: 25.175 MHz, or 25
    reset: In,  # active high; released in step with `clk`
    ps2_clk: In,
    ps2_data: In,
    red: Out,
    green: Out,
    blue: Out,
    hsync: Out,
    vsync: Out,
    visible: Out,  # low during blanking
    busy: Out,  # a puzzle is being made or checked, or a disc is being moved
    heard: Out,  # toggles on every byte from the keyboard
    *,
    game: Callable[..., Any],
    book: Book,
) -> Parts:
    """One game, from a PS/2 keyboard to a VGA monitor: the course edition."""
    x, y, line_end, pressed, key = bits(10), bits(10), bit(), bit(), bits(KEY_BITS)
    text_select, text_rewind, text_glyph, text_column = bits(8), bit(), bits(6), bits(3)
    glyph, column, row, ink, colour = bits(6), bits(3), bits(3), bit(), bits(3)
    ram_address, ram_write, ram_data, ram_q = bits(8), bit(), bits(8), bits(8)
    socket = (
        x, y, line_end, pressed, key, text_select, text_rewind, text_glyph, text_column,
        glyph, column, row, ink, colour,
    )  # fmt: skip
    pins = (ps2_clk, ps2_data, red, green, blue, hsync, vsync, visible, heard)
    return (
        console(clk, *pins, *socket, book=book).named(f"{book.name}_console"),
        game(clk, reset, *socket, ram_address, ram_write, ram_data, ram_q, busy),
        ram(clk, ram_address, ram_write, ram_data, ram_q).named("game_ram"),
    )


# Where each game's pages start in the book that they share.
FIRST_HANOI_PAGE = 32
FIRST_NAMES_PAGE = 48
LAUNCHER_PAGE = 56


def shared_book() -> Book:
    """The text of the launcher and of all three games."""
    parts = {
        0: sudoku_pages.pages(full=True),
        FIRST_HANOI_PAGE: hanoi_pages.pages(full=True),
        FIRST_NAMES_PAGE: names_pages.pages(full=True),
        LAUNCHER_PAGE: LAUNCHER_PAGES,
    }
    return bind(
        "puzzles",
        {first + at: rows for first, pages in parts.items() for at, rows in pages.items()},
    )


@entity
def puzzles_core(
    clk: In,  # the pixel clock: 25.175 MHz, or 25
    reset: In,  # active high; released in step with `clk`
    ps2_clk: In,
    ps2_data: In,
    red: Out,
    green: Out,
    blue: Out,
    hsync: Out,
    vsync: Out,
    visible: Out,  # low during blanking
    busy: Out,  # a puzzle is being made or checked, or a disc is being moved
    heard: Out,  # toggles on every byte from the keyboard
    ps2_clk_pull: Out,  # 1 pulls the line low
    ps2_data_pull: Out,
) -> Parts:
    """All three games behind a launcher, on one console and one RAM: the full edition.

    A game is held in reset unless it is running, so each one starts clean. Not all of a game's
    outputs are quiet in reset, so only the running one is listened to.
    """
    x, y, line_end, pressed, key = bits(10), bits(10), bit(), bit(), bits(KEY_BITS)
    text_select, text_rewind, text_glyph, text_column = bits(10), bit(), bits(6), bits(3)
    glyph, column, row, ink, colour = bits(6), bits(3), bits(3), bit(), bits(3)
    ram_address, ram_write, ram_data, ram_q = bits(8), bit(), bits(8), bits(8)
    running, leave = bits(2), bit()
    launcher_rewind, launcher_row, launcher_colour = bit(), bits(3), bits(3)
    sudoku_reset, sudoku_select, sudoku_rewind = reset_line(), bits(9), bit()
    sudoku_glyph, sudoku_column, sudoku_row, sudoku_colour = bits(6), bits(3), bits(3), bits(3)
    sudoku_address, sudoku_write, sudoku_data = bits(8), bit(), bits(8)
    sudoku_chosen, sudoku_x, sudoku_busy, sudoku_leave = bit(), bits(10), bit(), bit()
    hanoi_reset, hanoi_select, hanoi_rewind = reset_line(), bits(8), bit()
    hanoi_glyph, hanoi_column, hanoi_row, hanoi_colour = bits(6), bits(3), bits(3), bits(3)
    hanoi_address, hanoi_write, hanoi_data = bits(8), bit(), bits(8)
    hanoi_chosen, hanoi_x, hanoi_busy, hanoi_leave = bit(), bits(10), bit(), bit()
    names_reset, names_select, names_rewind = reset_line(), bits(8), bit()
    names_glyph, names_column, names_row, names_colour = bits(6), bits(3), bits(3), bits(3)
    names_address, names_write, names_data = bits(8), bit(), bits(8)
    names_chosen, names_x, names_busy, names_leave = bit(), bits(10), bit(), bit()

    @always_comb
    def choose() -> None:
        sudoku_chosen.next = running == SUDOKU
        hanoi_chosen.next = running == HANOI
        names_chosen.next = running == NAMES

    @always(clk.posedge)
    def turn_pages() -> None:
        if running == SUDOKU:
            text_select.next = sudoku_select
        elif running == HANOI:
            text_select.next = concat(intbv(FIRST_HANOI_PAGE // 16)[2:], hanoi_select)
        elif running == NAMES:
            text_select.next = concat(intbv(FIRST_NAMES_PAGE // 8)[3:], names_select[7:])
        else:
            text_select.next = concat(intbv(LAUNCHER_PAGE)[6:], y[9:5])

    @always_comb
    def switch() -> None:
        # The launcher's text is the only thing that it draws with the font.
        text_rewind.next = launcher_rewind
        glyph.next = text_glyph
        column.next = text_column
        row.next = launcher_row
        colour.next = launcher_colour
        ram_address.next = sudoku_address
        ram_data.next = sudoku_data
        ram_write.next = False
        busy.next = False
        leave.next = False
        if running == SUDOKU:
            text_rewind.next = sudoku_rewind
            glyph.next = sudoku_glyph
            column.next = sudoku_column
            row.next = sudoku_row
            colour.next = sudoku_colour
            busy.next = sudoku_busy
            leave.next = sudoku_leave
            ram_write.next = sudoku_write
        elif running == HANOI:
            text_rewind.next = hanoi_rewind
            glyph.next = hanoi_glyph
            column.next = hanoi_column
            row.next = hanoi_row
            colour.next = hanoi_colour
            busy.next = hanoi_busy
            leave.next = hanoi_leave
            ram_write.next = hanoi_write
            ram_address.next = hanoi_address
            ram_data.next = hanoi_data
        elif running == NAMES:
            text_rewind.next = names_rewind
            glyph.next = names_glyph
            column.next = names_column
            row.next = names_row
            colour.next = names_colour
            busy.next = names_busy
            leave.next = names_leave
            ram_write.next = names_write
            ram_address.next = names_address
            ram_data.next = names_data

    y_and_keys = (y, line_end, pressed, key)
    return (
        console(
            clk, ps2_clk, ps2_data, red, green, blue, hsync, vsync, visible, heard, x, *y_and_keys,
            text_select, text_rewind, text_glyph, text_column, glyph, column, row, ink, colour,
            ps2_clk_pull, ps2_data_pull, book=shared_book(), full=True,
        ).named("puzzles_console"),
        launcher(
            clk, reset, Beam(x=x, y=y), Keys(pressed=pressed, key=key), leave=leave,
            running=running, text=Text(rewind=launcher_rewind),
            font=Font(row=launcher_row, ink=ink), colour=launcher_colour,
        ),
        game_gate(clk, sudoku_chosen, x, sudoku_reset, sudoku_x),
        sudoku_game(
            clk, sudoku_reset, sudoku_x, *y_and_keys, sudoku_select, sudoku_rewind, text_glyph,
            text_column, sudoku_glyph, sudoku_column, sudoku_row, ink, sudoku_colour,
            sudoku_address, sudoku_write, sudoku_data, ram_q, sudoku_busy, sudoku_leave, full=True,
        ),
        game_gate(clk, hanoi_chosen, x, hanoi_reset, hanoi_x),
        hanoi_game(
            clk, hanoi_reset, hanoi_x, *y_and_keys, hanoi_select, hanoi_rewind, text_glyph,
            text_column, hanoi_glyph, hanoi_column, hanoi_row, ink, hanoi_colour,
            hanoi_address, hanoi_write, hanoi_data, ram_q, hanoi_busy, hanoi_leave, full=True,
        ),
        game_gate(clk, names_chosen, x, names_reset, names_x),
        names_game(
            clk, names_reset, names_x, *y_and_keys, names_select, names_rewind, text_glyph,
            text_column, names_glyph, names_column, names_row, ink, names_colour,
            names_address, names_write, names_data, ram_q, names_busy, names_leave, full=True,
        ),
        ram(clk, ram_address, ram_write, ram_data, ram_q).named("game_ram"),
        choose,
        turn_pages,
        switch,
    )  # fmt: skip
