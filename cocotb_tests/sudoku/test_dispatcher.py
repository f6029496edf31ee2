from itertools import product

from cocotb_tests.framework import Bench
from rtl_py.sudoku.engine import jobs
from rtl_py.sudoku.engine.jobs import EASY, HARD, MEDIUM
from rtl_py.sudoku.solver.codes import NAKED, NONE, ONE_STEP, SEARCH, SINGLES, SOLVED, STUCK

bench = Bench("sudoku_dispatcher", "sudoku_dispatcher_full")


def technique(job, level, full):
    """The solver's (effort, pairs), for the jobs that run it."""
    ladder = {EASY: (NAKED, 0), MEDIUM: (SINGLES, 0), HARD: (SINGLES, 1) if full else (SEARCH, 0)}
    return {
        jobs.JOB_SEED: (SINGLES, 0),
        jobs.JOB_LIFT: ladder[level],
        jobs.JOB_GRADE: ladder[max(level - 1, EASY)],
        jobs.JOB_PROVE: (SEARCH, 0),
        jobs.JOB_SEARCH: (SEARCH, 0),
        jobs.JOB_KEEP: (SEARCH, 0),
        jobs.JOB_DEDUCE: (ONE_STEP, 0),
    }.get(job)


async def ends(dut):
    """The last job is over: `busy` falls, with `done` for one clock."""
    assert (dut.job, dut.done) == (jobs.JOB_NONE, 0)
    await dut.until("busy", 0, within=1)
    assert dut.done
    await dut.clock()
    assert not (dut.done or dut.busy or dut.walk)


@bench.case
async def test_it_sets_up_each_job_and_runs_each_chain_to_its_end(dut):
    full = "pairs" in dut.ports
    for job, level, drafting, at_end in product(range(1, 16), range(3), (0, 1), (0, 1)):
        await dut.pulse("start", first_job=job, level=level, drafting=drafting, at_end=at_end)
        assert (dut.job, dut.busy, dut.counting) == (job, 1, job == jobs.JOB_POINT)
        for seek_walk in (1, 0):
            await dut.clock(seek_walk=seek_walk, first_job=dut.rng.randrange(16))
            assert (dut.job, dut.walk, dut.done) == (job, seek_walk, 0)
        assert dut.home == (job in (jobs.JOB_GRADE, jobs.JOB_CLEAR))
        assert technique(job, level, full) in (None, (dut.effort, full and dut.pairs))
        verdicts = (NONE, STUCK) if job == jobs.JOB_SEARCH else (SOLVED, NONE)
        await dut.pulse("job_done", verdict=dut.rng.choice(verdicts))
        assert dut.walk == (job == jobs.JOB_TYPE and drafting and not at_end)
        await ends(dut)

    await dut.pulse("start", first_job=jobs.JOB_SEARCH)
    await dut.pulse("job_done", verdict=SOLVED)
    assert dut.job == jobs.JOB_KEEP
    for adviser, job in product(("generator_job", "hint_job"), range(1, 16)):
        await dut.pulse("job_done", verdict=STUCK, **{adviser: job})
        await dut.clock(**{adviser: 0})
        assert (dut.job, dut.busy, dut.done) == (job, 1, 0)
    await dut.pulse("reset")
    for _ in range(3):
        assert (dut.job, dut.busy, dut.done) == (jobs.JOB_NONE, 0, 0)
        await dut.clock()
