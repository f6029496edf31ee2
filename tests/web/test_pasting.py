"""What the page makes of a puzzle, as people copy one."""

import json

from flexpuzzles.web.page import PUBLISHED
from tests.sudoku.puzzles import EASY, HARD, SOLUTION

ROWS = [HARD[at : at + 9] for at in range(0, 81, 9)]
GAPPY = "." * 9 + HARD[9:]
_READ = """async texts => {
    const { readPuzzle } = await import("#puzzle");
    return texts.map(text => { try { return readPuzzle(text); } catch (e) { return e.message; } });
}"""


def ruled(ruling, bar="|", blank=".", rows=ROWS):
    lines = [f" {bar} ".join(" ".join(row[at : at + 3]) for at in (0, 3, 6)) for row in rows]
    lines = [line.replace(".", blank) for line in lines]
    return "\n".join([*lines[:3], ruling, *lines[3:6], ruling, *lines[6:]])


def sheet(separator, puzzle=HARD):
    rows = (separator.join(puzzle[at : at + 9]) for at in range(0, 81, 9))
    return "\r\n".join(rows).replace(".", "") + "\r\n"


CASES = {
    **{HARD.replace(".", blank): HARD for blank in ".0-*_x"},
    **{sheet(separator): HARD for separator in "\t,;"},
    sheet("\t", GAPPY): GAPPY,
    f"\ufeff {HARD}\u200b\r\n": HARD,
    f"17,{EASY},{SOLUTION}": EASY,
    f"{HARD} # rated 7.2": HARD,
    HARD.replace("...", "…").replace("4", "\uff14"): HARD,
    " ".join(ROWS): HARD,
    "\n".join(["```", *ROWS, "```"]): HARD,
    "Grid 01\n# from a book\n\n" + "\n".join(ROWS): HARD,
    ruled("------+-------+------"): HARD,
    ruled(".-------.-------.-------."): HARD,
    ruled("──────┼───────┼──────", "│"): HARD,
    ruled("---+---+---", blank="-", rows=["." * 9, *ROWS[1:]]): GAPPY,
    json.dumps([[int(cell) for cell in row.replace(".", "0")] for row in ROWS]): HARD,
    " \n": "There is no puzzle: it takes 81 cells.",
    HARD + "1": "It has 82 cells, but a puzzle has 81.",
    "\n".join(ROWS[1:]): "It has 72 cells, but a puzzle has 81.",
    "\n".join([ROWS[0], ROWS[1][1:], ROWS[2] + ".", *ROWS[3:]]): (
        "Line 2 has 8 cells, but a row has 9."
    ),
    "\n".join(ROWS).replace("7", "?"): "“?” on line 4 is neither a digit nor a blank.",
    f"{HARD}\n{EASY}": "There are 2 puzzles. Give one.",
    "2" + HARD[1:]: "Row 1 has two 2s.",
    "7" + HARD[1:]: "Column 1 has two 7s.",
    "8" + HARD[1:]: "The box at row 1, column 1 has two 8s.",
}


def test_each_layout_gives_its_puzzle_or_its_cause(visit):
    found = visit(at=PUBLISHED.as_uri()).page.evaluate(_READ, list(CASES))
    wanted = [want.replace(".", "0") if len(want) == 81 else want for want in CASES.values()]
    assert dict(zip(CASES, found, strict=True)) == dict(zip(CASES, wanted, strict=True))
