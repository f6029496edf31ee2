from cocotb_tests.framework import Bench
from cocotb_tests.models import sudoku_rules as rules
from cocotb_tests.sudoku.cells import ADDRESSES
from rtl_py.sudoku.engine.jobs import EASY

bench = Bench("sudoku_maker", replay_clocks=2000, optimise=True)

SEED = 0x2545F491


@bench.case
async def test_it_makes_an_easy_puzzle_from_nothing(dut):
    for place in range(31):
        await dut.clock(stir=SEED >> place & 1)
    await dut.pulse("start", stir=0, level=EASY)
    assert dut.busy
    await dut.until("busy", 0, within=2_000_000)
    puzzle = solution = ""
    for address in ADDRESSES:
        await dut.clock(19, address=address)
        puzzle, solution = puzzle + str(dut.clue or "."), solution + str(dut.solution)
    assert rules.solves(solution, puzzle) and rules.solve_by_singles(puzzle) == solution
    assert 36 <= 81 - len(rules.gaps(puzzle)) <= 40
    assert rules.gaps(puzzle) == rules.gaps(puzzle[::-1])
