"""A search that is too long for GHDL, on the emulator."""

import random

from flexpuzzles.cli.bench import reshuffle
from flexpuzzles.emulator import CLOCK_HZ, Circuit
from rtl_py.sudoku.solver import codes as solver_codes

# No two clues clash and no single applies, yet 1, 2 and 3 have only two cells left in the bottom
# middle box. A search that guesses only by fewest candidates fills in the rest of the grid in every
# possible way before it gives up.
PIGEONHOLE = (
    ".....3..."
    "...1....."
    "...2....."
    ".....1..."
    "...3....."
    ".....2..."
    "12.....3."
    "........."
    "........."
)  # fmt: skip


def test_hot_cells_lead_the_search_to_a_buried_contradiction():
    chance = random.Random(1)
    solver = Circuit("sudoku_solver")
    solver["effort"] = solver_codes.SEARCH
    for _ in range(10):
        solver["write"] = solver["step"] = 1
        for mark in reshuffle(PIGEONHOLE, chance):
            solver["allowed"] = solver_codes.ALL_DIGITS if mark == "." else 1 << int(mark) - 1
            solver.tick()
        solver["write"] = solver["step"] = 0
        solver["start"] = 1
        solver.tick()
        solver["start"] = 0
        solver.run_until("busy", 0, limit=2 * int(CLOCK_HZ))
        assert (solver["busy"], solver["verdict"]) == (0, solver_codes.NONE)
