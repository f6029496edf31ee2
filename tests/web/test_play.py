"""The project's page in Chromium, at a desk and on a phone."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from cocotb_tests.models import sudoku_rules as rules
from cocotb_tests.models.hanoi_reader import PANEL_LEFT as HANOI_LEFT
from cocotb_tests.models.hanoi_reader import POLES, read_hanoi
from cocotb_tests.models.names_reader import read_names
from tests.sudoku.puzzles import EASY, GAPS, MANY_SOLUTIONS, NEARLY_DONE, NO_SOLUTION, SOLUTION


def playing(screen):
    return "+ HINT" in screen.panel.rows


def test_a_new_game_is_won_by_keys(visit):
    visitor = visit()
    visitor.sees_line("FLEXPUZZLES")
    visitor.press("Enter")
    visitor.sees_line("1 EASY")
    visitor.press("1")
    visitor.sees(playing)
    for key, at in (("ArrowUp", 72), ("ArrowDown", 0)):  # by then, the beam has drawn it all
        visitor.press(key)
        screen = visitor.sees(lambda screen, at=at: screen.cursor == at)
    (solution,), cursor = rules.solutions(screen.grid), screen.cursor
    for at in (at for at in range(81) if screen.grid[at] == "."):
        visitor.press(" ".join(f"Arrow{way.title()}" for way in rules.arrows(cursor, at)))
        visitor.press(solution[at])
        cursor = at
    visitor.sees(lambda screen: (screen.panel.message, screen.grid) == ("YOU WIN!", solution))
    expect(visitor.page.get_by_role("status")).to_have_text("sudoku, you win!")
    expect(visitor.page.locator("#speed")).to_have_text(re.compile(r"^(100|\d?\d)% of the board"))
    visitor.button("Reset").click()  # a game that is over is left without a question
    visitor.sees_line("FLEXPUZZLES")


def test_a_linked_puzzle_is_won_by_touch(visit):
    visitor = visit(f"#puzzle={NEARLY_DONE}", phone=True)
    visitor.sees(lambda screen: playing(screen) and screen.locked == NEARLY_DONE)
    for part in (visitor.page.locator("canvas"), visitor.button("Enter"), visitor.button("1")):
        expect(part).to_be_in_viewport(ratio=1)
    visitor.tap("Right", "Right", "Pencil", SOLUTION[2])
    visitor.sees(lambda screen: screen.cells[2].marks == SOLUTION[2])
    visitor.tap("Pencil")
    for at in reversed(GAPS):
        visitor.tap_cell(at)
        visitor.tap(SOLUTION[at])
    visitor.sees(lambda screen: (screen.panel.message, screen.grid) == ("YOU WIN!", SOLUTION))


def test_a_laptops_keys_go_by_what_they_type(visit):
    visitor = visit(f"#puzzle={EASY}")
    visitor.sees(playing)
    visitor.press("ArrowRight ArrowRight")
    steps = "2:2 Backspace:. Control+z:2 Control+y:. -:2 /:. 3:3 Delete:. Meta+z:3 Meta+Shift+Z:."
    for key, digit in (step.split(":") for step in steps.split()):
        visitor.press(key)
        visitor.sees(lambda screen, digit=digit: screen.grid[2] == digit)
    visitor.press("Shift+Digit8")
    assert visitor.sees(lambda screen: "1-9 MARK" in screen.panel.rows).grid == EASY
    visitor.press("Shift+Equal")
    visitor.sees_line("+ REVEAL")


def test_leaving_a_game_asks_first(visit):
    visitor = visit()
    visitor.button("Sudoku").click()
    visitor.paste(f"Try this: https://example.org/play#puzzle={EASY}\n")
    assert "* PENCIL" not in visitor.sees(playing).panel.rows
    assert visitor.page.url.endswith("#puzzle=" + EASY.replace(".", "0"))
    visitor.press("ArrowRight ArrowRight 2")
    for leave in (visitor.button("Reset").click, visitor.button("Hanoi").click):
        leave()
        expect(visitor.button("Keep playing")).to_be_focused()
        visitor.press("5 Enter")
    visitor.paste(NEARLY_DONE)
    visitor.press("Escape")
    with visitor.page.expect_event("dialog") as asked:
        visitor.page.evaluate("() => { setTimeout(() => location.reload()); }")
    asked.value.dismiss()
    visitor.press("ArrowDown")
    assert visitor.sees(lambda screen: screen.cursor == 11).entries == rules.put("." * 81, 2, "2")
    visitor.button("Reset").click()
    visitor.button("Leave").click()
    visitor.sees_line("1 EASY")
    assert "#" not in visitor.page.url


def test_a_bad_puzzle_gets_its_cause_as_text(visit):
    visitor = visit("#puzzle=%3Cb%3E1%3C/b%3E%")
    expect(visitor.alert).to_contain_text("“<” is neither a digit nor a blank.")
    expect(visitor.page.get_by_label("Your own Sudoku")).to_have_value("<b>1</b>%")
    visitor.button("Sudoku").click()
    visitor.page.get_by_label("Your own Sudoku").fill(EASY[1:])
    visitor.button("Play it").click()
    expect(visitor.alert).to_contain_text("It has 80 cells, but a puzzle has 81.")
    for puzzle, cause in ((NO_SOLUTION, "no solution"), (MANY_SOLUTIONS, "several solutions")):
        visitor.page.goto(f"{visitor.address}#puzzle={puzzle}")
        expect(visitor.alert).to_contain_text(cause)
        visitor.sees(lambda screen, puzzle=puzzle: screen.grid == puzzle)
    visitor.paste(EASY)
    expect(visitor.alert).to_be_empty()


def test_hanoi_is_won_by_touch(visit):
    visitor = visit(phone=True)
    visitor.tap_line("2 HANOI")
    visitor.sees_line("7 OTHER GAMES", HANOI_LEFT)
    visitor.tap("Hanoi", "Left")
    visitor.tap_line("1 PLAY", HANOI_LEFT)
    visitor.sees(lambda screen: screen.position == "AA" and screen.cursor, read_hanoi)
    for peg in "ABAC":
        visitor.tap_pixel(POLES[peg], 400)
    visitor.tap("2", "3")
    visitor.sees(lambda s: (s.panel.message, s.position) == ("YOU WIN!", "CC"), read_hanoi)
    visitor.sees(lambda screen: int(screen.figure("MOVES")) == 3, read_hanoi)


def test_a_key_that_is_held_repeats(visit):
    visitor = visit(phone=True)
    visitor.tap("Sudoku", "4")
    visitor.sees_line("0 ERASE")
    for cursor in (9, 18):
        visitor.page.keyboard.down("ArrowDown")
        visitor.sees(lambda screen, cursor=cursor: screen.cursor == cursor)
    visitor.page.keyboard.up("ArrowDown")
    visitor.button("Right").hover()
    visitor.page.mouse.down()
    visitor.sees(lambda screen: screen.cursor not in (None, 18, 19))


def test_names_from_a_static_host_by_keyboard_alone_and_at_rest_while_hidden(visit, index):
    handler = partial(SimpleHTTPRequestHandler, directory=index.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        visitor = visit(at=f"http://127.0.0.1:{server.server_port}/")
        server.shutdown()
    visitor.press("Shift+Tab")
    expect(visitor.button("Names")).to_be_focused()
    visitor.press("Enter")
    visitor.sees_line("START")
    visitor.press("Enter ArrowLeft ArrowRight ArrowRight")
    paused = visitor.sees(
        lambda s: "PAUSED" in s.panel.rows and s.names[:2] == ["A", "B"], read_names
    )
    visitor.hide()
    visitor.press("ArrowLeft")
    visitor.page.wait_for_timeout(1000)
    visitor.sees_line("PAUSED")
    visitor.hide(False)
    visitor.sees(lambda s: "PAUSED" not in s.panel.rows and s.count > paused.count, read_names)
