from cocotb_tests.framework import Bench
from rtl_py.sudoku.engine.jobs import JOB_PICK, JOB_POINT, JOB_TYPE

bench = Bench("sudoku_seeker")

FLAGS = ("empty", "untried", "mistaken", "worth_a_hint", "lucky")
CELLS = 6  # The seeker does not count them, so a short board will do.


async def sweep(dut, job, board, cursor, written=None):
    """Show it each cell, a set of flags, with noise in between. Gives the cursor's new place."""
    await dut.pulse("opening", job=job)
    for cell, flags in enumerate(board):
        noise = {flag: dut.rng.getrandbits(1) for flag in (*FLAGS, "at_cursor")}
        await dut.clock(write=cell == written, **noise)
        await dut.clock(write=0, at_cursor=cell == cursor, **{f: f in flags for f in FLAGS})
        assert not dut.walk
        await dut.settle(step=1)
        cursor += dut.walk
        await dut.pulse("step")
    return cursor


def first(board, cursor, needed):
    return next((cell for cell in range(cursor, CELLS) if needed <= board[cell]), CELLS)


@bench.case
async def test_it_sums_up_a_board_and_walks_the_cursor_to_what_the_job_seeks(dut):
    for _ in range(70):
        odds = {flag: dut.rng.choice((0, 0.2, 0.6)) for flag in FLAGS}
        board = [{f for f in FLAGS if dut.rng.random() < odds[f]} for _ in range(CELLS)]
        anywhere = set().union(*board)
        summary = ("empty" in anywhere, "mistaken" in anywhere)
        cursor, written = dut.rng.randrange(CELLS), dut.rng.randrange(2 * CELLS)
        assert await sweep(dut, JOB_TYPE, board, cursor, written) == cursor
        assert (dut.found, dut.gaps, dut.mistakes) == (written < CELLS, *summary)
        for job, kind, luck in ((JOB_PICK, "untried", {"lucky"}), (JOB_POINT, "worth_a_hint", ())):
            await dut.pulse("opening", job=job)
            assert (dut.gaps, dut.mistakes) == summary
            stop = first(board, cursor, {kind, *luck})
            assert await sweep(dut, job, board, cursor) == stop
            assert (dut.seen, dut.found) == (kind in anywhere, stop < CELLS)
            assert (dut.gaps, dut.mistakes) == summary
