from cocotb_tests.framework import Bench
from rtl_py.sudoku.engine.hint import BY_FEWEST, BY_MISTAKE
from rtl_py.sudoku.engine.jobs import JOB_DEDUCE, JOB_NONE, JOB_POINT

bench = Bench("sudoku_hint", "sudoku_hint_full")


async def finish(dut, **outcome):
    await dut.settle(job_done=1, **outcome)
    following = dut.next_job
    await dut.pulse("job_done")
    dut.set(seen=0, found=0)
    return following


async def worthy(dut, board):
    """Sweep a board of (kind, candidates), and give the cells that are worth a hint."""
    cells = []
    for cell, (kind, count) in enumerate(board):
        dut.set(job=JOB_POINT, mistaken=kind == "wrong", empty=kind == "empty", count=count)
        await dut.clock()
        cells += [cell] * dut.worth_a_hint
    return cells


@bench.case
async def test_it_seeks_a_mistake_or_else_the_fewest_candidates(dut):
    for turn in range(54):
        fewest, single_reason = turn % 9 + 1, dut.rng.randrange(4)
        board = [("empty", fewest), ("empty", dut.rng.randint(fewest, 9)), ("empty", 9)]
        board += [("right", count) for count in (0, 1, fewest)]
        board += [("wrong", dut.rng.randrange(2))] * dut.rng.choice((0, 0, 1, 2))
        dut.rng.shuffle(board)
        wrong = [cell for cell, (kind, _) in enumerate(board) if kind == "wrong"]
        if "reason" in dut.ports:
            dut.single_reason = single_reason
        await dut.clock(2, job=JOB_DEDUCE, mistakes=bool(wrong))
        assert await finish(dut, seen=dut.rng.getrandbits(1), found=turn % 2) == JOB_POINT
        for _ in range(10):
            if cells := await worthy(dut, board):
                break
            assert await finish(dut) == JOB_POINT
        assert cells == (wrong or [at for at, it in enumerate(board) if it == ("empty", fewest)])
        assert await finish(dut, seen=1) == JOB_POINT  # The cursor ran off the end.
        assert await worthy(dut, board) == cells
        assert await finish(dut, seen=1, found=1) == JOB_NONE
        for job in set(range(16)) - {JOB_DEDUCE, JOB_POINT}:
            dut.set(job=job, mistakes=dut.rng.getrandbits(1))
            assert await finish(dut, found=dut.rng.getrandbits(1)) == JOB_NONE
        if "reason" in dut.ports:
            by_count = single_reason if fewest == 1 else BY_FEWEST
            assert dut.reason == (BY_MISTAKE if wrong else by_count)
