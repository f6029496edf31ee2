import random
from itertools import islice

from cocotb_tests.framework import Bench
from cocotb_tests.models import sudoku_rules as rules
from cocotb_tests.models.sudoku_rules import put
from cocotb_tests.sudoku.cells import ADDRESSES, full_grid, moved, numbers, without
from cocotb_tests.sudoku.rigs import WIDTHS, engine_rig, load, reach_slot
from rtl_py.catalog import root
from rtl_py.sudoku.engine import jobs
from rtl_py.sudoku.engine.board import ENTRY_CLUE, ENTRY_UNTRIED_CLUE
from rtl_py.sudoku.engine.hint import BY_FEWEST, BY_MISTAKE
from rtl_py.sudoku.solver.codes import BY_BOX, BY_CELL, BY_COLUMN, BY_ROW, MULTIPLE, NONE, UNIQUE

COURSE = root(engine_rig, WIDTHS)
bench = Bench(COURSE, root(engine_rig, WIDTHS, full=True), replay_clocks=0, optimise=True)

SOLUTION = full_grid(random.Random(1))
MEDIUM_PUZZLE = ".6...4.3..9268.5....49.......9....4.7.6...1.9.8....3.......37....8.9126..2.7...9."
HARD_PUZZLE = ".67......3.2.....41.49...8.2.9..6.....6.4.1.....1..3.6.4...37.85.....2.3......49."
"""Both lead to SOLUTION, and neither can spare a pair of clues at its level."""


async def run(dut, job, **inputs):
    await dut.pulse("start", first_job=job, **inputs)
    assert dut.busy
    await dut.until("busy", 0, within=200_000)
    assert dut.done
    await dut.clock(2)


async def board(dut):
    """What the screen would read: the digits, the locked ones, and the revealed ones."""
    grids = ["", "", ""]
    for address in ADDRESSES:
        await reach_slot(dut, 8)
        await dut.clock(2, screen_address=address)
        for at, wanted in enumerate((dut.shown, dut.locked, dut.revealed)):
            grids[at] += str(dut.shown) if wanted else "."
    return grids


async def set_up(dut, clues, entries="." * 81, untried=()):
    words = []
    for cell, (answer, entry) in enumerate(zip(numbers(SOLUTION), numbers(entries), strict=True)):
        clue = ENTRY_UNTRIED_CLUE if cell in untried else ENTRY_CLUE
        words.append(answer << 4 | (entry if clues[cell] == "." else clue))
    await load(dut, words)


def cursor(dut):
    return ADDRESSES.index(dut.cursor)


async def go_to(dut, cell):
    while (at := cursor(dut)) != cell:
        await dut.pulse("move", sideways=at % 9 != cell % 9, forward=1)
        assert cursor(dut) == moved(at, dut.sideways, 1)


@bench.case(replay_clocks=3000)
async def test_a_draft_is_typed_and_checked_and_then_played(dut):
    await set_up(dut, MEDIUM_PUZZLE)
    await run(dut, jobs.JOB_CLEAR, drafting=1)
    for digit in (7, 0, 7):
        await run(dut, jobs.JOB_TYPE, typed=digit)
    assert (cursor(dut), (await board(dut))[0]) == (3, "7.7".ljust(81, "."))
    await dut.pulse("start", first_job=jobs.JOB_SEARCH)
    await dut.clock(1350)
    await dut.pulse("reset")
    assert not dut.busy
    await run(dut, jobs.JOB_SEARCH)
    assert dut.verdict == NONE
    for draft, verdict in ((without(SOLUTION, range(18)), MULTIPLE), (HARD_PUZZLE, UNIQUE)):
        await load(dut, numbers(draft))
        await run(dut, jobs.JOB_SEARCH)
        assert (dut.verdict, (await board(dut))[0]) == (verdict, draft)

    clue, (gap, *_, hinted) = HARD_PUZZLE.index("5"), rules.gaps(HARD_PUZZLE)
    wrong = int(SOLUTION[gap]) % 9 + 1
    for cell, job, changed, mistakes in (
        (clue, jobs.JOB_TYPE, 0, 0),
        (hinted, jobs.JOB_REVEAL, 1, 0),
        (hinted, jobs.JOB_TYPE, 0, 0),
        (gap, jobs.JOB_TYPE, 1, 1),
    ):
        await go_to(dut, cell)
        await run(dut, job, typed=wrong, drafting=0)
        assert (cursor(dut), dut.changed, dut.mistakes, dut.gaps) == (cell, changed, mistakes, 1)
    locked = put(HARD_PUZZLE, hinted, SOLUTION[hinted])
    revealed = put("." * 81, hinted, SOLUTION[hinted])
    assert await board(dut) == [put(locked, gap, str(wrong)), locked, revealed]
    await run(dut, jobs.JOB_FILL_IN)
    assert (dut.gaps, dut.mistakes, (await board(dut))[:2]) == (0, 0, [SOLUTION, SOLUTION])
    await run(dut, jobs.JOB_CLEAR)
    assert (cursor(dut), await board(dut)) == (0, [HARD_PUZZLE, HARD_PUZZLE, "." * 81])


def fair_hints(grid):
    """Each (cell, reason) that a hint may give."""
    if wrong := [at for at in range(81) if grid[at] not in (".", SOLUTION[at])]:
        return {(at, BY_MISTAKE) for at in wrong}
    hints = {(at, BY_CELL) for at in rules.naked_singles(grid)}
    for reason, units in ((BY_ROW, rules.ROWS), (BY_COLUMN, rules.COLUMNS), (BY_BOX, rules.BOXES)):
        hints |= {(at, reason) for at in rules.hidden_singles(grid, units)}
    counts = {at: len(rules.candidates(grid, at)) for at in rules.gaps(grid)}
    return hints or {(at, BY_FEWEST) for at in counts if counts[at] == min(counts.values())}


@bench.case
async def test_a_hint_points_at_a_mistake_a_single_or_the_fewest_candidates(dut):
    no_naked = rules.solve_by_singles(MEDIUM_PUZZLE)
    gap = rules.gaps(no_naked)[5]
    for grid in (
        put(no_naked, gap, str(int(SOLUTION[gap]) % 9 + 1)),
        no_naked,
        without(SOLUTION, (3, 40)),
        without(SOLUTION, range(0, 81, 2)),
        rules.solve_by_singles(HARD_PUZZLE, hidden=True),
    ):
        await set_up(dut, "." * 81, grid)
        await go_to(dut, dut.rng.randrange(81))
        await run(dut, jobs.JOB_DEDUCE)
        reasons = {reason for cell, reason in fair_hints(grid) if cell == cursor(dut)}
        assert dut.reason in reasons if "reason" in dut.ports else reasons, grid
        assert (await board(dut))[0] == grid


def finishes(grid, level):
    if level == jobs.HARD:
        return len(list(islice(rules.solutions(grid), 2))) == 1
    return rules.solve_by_singles(grid, hidden=True) == SOLUTION


@bench.case(only=[COURSE])
async def test_the_last_steps_of_generation_keep_just_the_clues_that_the_level_needs(dut):
    for level, puzzle in ((jobs.MEDIUM, MEDIUM_PUZZLE), (jobs.HARD, HARD_PUZZLE)):
        spare = rules.gaps(puzzle)[0]
        more = put(put(puzzle, spare, SOLUTION[spare]), 80 - spare, SOLUTION[80 - spare])
        clues = (cell for cell in range(81) if puzzle[cell] != ".")
        needed = next(at for at in clues if not finishes(without(more, (at, 80 - at)), level))
        await set_up(dut, more, untried=(spare, 80 - spare, needed, 80 - needed))
        await run(dut, jobs.JOB_PICK, level=level)
        assert (cursor(dut), await board(dut)) == (0, [puzzle, puzzle, "." * 81])


@bench.case(only=[COURSE])
async def test_the_pair_to_try_is_picked_at_random(dut):
    picks = []
    for _ in range(12):
        await set_up(dut, SOLUTION, untried=range(81))
        await go_to(dut, 0)
        await dut.pulse("start", first_job=jobs.JOB_PICK, level=jobs.MEDIUM)
        await dut.clock(1300)
        await dut.pulse("reset")
        picks.append(cursor(dut))
    assert len(set(picks)) > 3 and max(picks) > 6
