from cocotb_tests.framework import Bench
from rtl_py.sudoku.engine import jobs
from rtl_py.sudoku.engine.jobs import EASY, HARD, MEDIUM
from rtl_py.sudoku.solver.codes import MULTIPLE, NONE, SOLVED, STUCK, UNIQUE

bench = Bench("sudoku_generator", "sudoku_generator_full")

EASY_PAIRS = 22


def recipe(level, may_search, rng):
    """The docstring's method as a plain program. It yields each job, with how that job ends."""
    while True:
        yield jobs.JOB_SCRUB, {}
        for _ in range(rng.randrange(3)):
            yield jobs.JOB_SEED, {"verdict": rng.choice((STUCK, SOLVED)), "gaps": 1}
        if rng.random() < 0.3:
            yield jobs.JOB_SEED, {"verdict": NONE}
            continue
        yield jobs.JOB_SEED, {"verdict": SOLVED, "gaps": 0}
        lifted, odds = 0, rng.choice((0.4, 0.9))
        for _ in range(41):
            if level == EASY and lifted == EASY_PAIRS:
                yield jobs.JOB_PICK, {"seen": 1}
                break
            while rng.random() < 0.2:
                yield jobs.JOB_PICK, {"seen": 1, "found": 0}
            yield jobs.JOB_PICK, {"seen": 1, "found": 1}
            stays_out = rng.random() < odds
            yield jobs.JOB_LIFT, {"verdict": SOLVED if stays_out else STUCK}
            if stays_out and may_search:
                stays_out = rng.random() < odds
                yield jobs.JOB_PROVE, {"verdict": UNIQUE if stays_out else MULTIPLE}
            if not stays_out:
                yield jobs.JOB_PUT_BACK, {}
            lifted += stays_out
        else:
            yield jobs.JOB_PICK, {"seen": 0, "found": 0}
        too_easy = level == EASY or rng.random() < 0.5
        yield jobs.JOB_GRADE, {"verdict": SOLVED if too_easy else STUCK}
        if lifted == EASY_PAIRS if level == EASY else not too_easy:
            return


async def follower_of(dut, job, outcome):
    """Whatever `outcome` does not name is random."""

    def noise():
        flags = {name: dut.rng.getrandbits(1) for name in ("seen", "found", "gaps")}
        return {**flags, "verdict": dut.rng.choice((SOLVED, STUCK, NONE, MULTIPLE, UNIQUE))}

    await dut.clock(2, job=job, **noise())
    await dut.settle(job_done=1, **noise() | outcome)
    following = dut.next_job
    await dut.pulse("job_done")
    return following


@bench.case
async def test_it_follows_the_recipe_of_each_level_and_no_other_chain(dut):
    for level in (EASY, MEDIUM, HARD, EASY) * 3:
        dut.level, due = level, jobs.JOB_SCRUB
        may_search = level == HARD and not dut.entity.endswith("_full")
        for job, outcome in recipe(level, may_search, dut.rng):
            assert due == job
            due = await follower_of(dut, job, outcome)
        assert due == jobs.JOB_NONE
    for job in [jobs.JOB_NONE, *range(jobs.JOB_SEARCH, 16)] * 4:
        assert await follower_of(dut, job, {}) == jobs.JOB_NONE
