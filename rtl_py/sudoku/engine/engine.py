"""The Sudoku engine: everything but keys and pictures."""

from myhdl import always

from rtl_py.common.entity import ABSENT, In, Out, Parts, bit, bits, entity, reset_line
from rtl_py.sudoku.engine.board import sudoku_board
from rtl_py.sudoku.engine.cursor import sudoku_cursor
from rtl_py.sudoku.engine.dispatcher import sudoku_dispatcher
from rtl_py.sudoku.engine.editor import sudoku_editor
from rtl_py.sudoku.engine.generator import sudoku_generator
from rtl_py.sudoku.engine.hint import sudoku_hint
from rtl_py.sudoku.engine.jobs import JOB_BITS
from rtl_py.sudoku.engine.probe import sudoku_probe
from rtl_py.sudoku.engine.seeker import sudoku_seeker
from rtl_py.sudoku.engine.sweeper import sudoku_sweeper
from rtl_py.sudoku.solver.solver import sudoku_solver

NOISE_BITS = 3


@entity
def sudoku_engine(
    clk: In,
    reset: In,  # abandons the chain of jobs, and leaves the board and the cursor as they are
    slot: In,  # counts 0 to 15 without a break
    noise: In,  # random bits
    level: In,  # steady while `busy`, as are `drafting` and `typed`
    drafting: In,  # an own puzzle is being typed: nothing is locked, and a digit moves the cursor
    start: In,  # for one clock, while not `busy`
    first_job: In,  # with `start`; see jobs.py
    typed: In,
    move: In,  # for one clock, while not `busy`: move the cursor
    sideways: In,
    forward: In,
    busy: Out,  # from the clock after `start`
    done: Out,  # for one clock, as `busy` falls. The next four hold from then until `start`
    verdict: Out,  # of a check
    changed: Out,  # an edit was not refused
    gaps: Out,
    mistakes: Out,
    cursor: Out,
    screen_address: In,  # taken in slot 8
    shown: Out,  # that cell's digit or 0, in slot 10, as are the next two
    locked: Out,
    revealed: Out,
    ram_address: Out,  # a RAM of 256 x 8 bits, read in two clocks
    ram_write: Out,
    ram_data: Out,
    ram_q: In,
    reason: Out = ABSENT,  # of the latest hint
    *,
    full: bool = False,
) -> Parts:
    """Generates, checks, hints and edits, all by the same sweep over the board and one solver."""
    job, generator_job, hint_job = bits(JOB_BITS), bits(JOB_BITS), bits(JOB_BITS)
    opening, decide, retry, step, load, job_done = bit(), bit(), bit(), bit(), bit(), bit()
    address, empty, untried, mistaken = bits(8), bit(), bit(), bit()
    solver_start, solver_busy, effort = bit(), bit(), bits(2)
    allowed, candidates = bits(9), bits(9)
    counting, digit, possible, count = bit(), bits(4, 1), bit(), bits(4)
    home, walk, seek_walk = reset_line(), bit(), bit()
    at_end, at_cursor, at_mirror = bit(), bit(), bit()
    seen, worth_a_hint, lucky = bit(), bit(), bit()
    pairs, single_reason = (bit(), bits(2)) if full else (ABSENT, ABSENT)

    @always(clk.posedge)
    def toss() -> None:
        lucky.next = noise == 0

    return (
        sudoku_dispatcher(
            clk, reset, start, first_job, level, drafting, job_done, generator_job, hint_job,
            verdict, at_end, seek_walk, job, effort, counting, home, walk, busy, done, pairs,
            full=full,
        ),
        sudoku_generator(
            clk, job, job_done, level, verdict, seen, changed, gaps, generator_job, full=full
        ),
        sudoku_hint(
            clk, job, job_done, seen, changed, mistakes, mistaken, empty, count, worth_a_hint,
            hint_job, single_reason, reason, full=full,
        ),
        sudoku_sweeper(
            clk, reset, slot, job, address, retry, solver_busy, opening, decide, step, load,
            solver_start, job_done,
        ),
        sudoku_editor(
            clk, job, drafting, typed, decide, at_cursor, at_mirror, changed, ram_q(8, 4), empty,
            locked, revealed, digit, possible, retry, ram_write, ram_data,
        ),
        sudoku_seeker(
            clk, job, opening, step, ram_write, at_cursor, empty, untried, mistaken,
            worth_a_hint, lucky, seek_walk, seen, changed, gaps, mistakes,
        ),
        sudoku_cursor(
            clk, home, move, sideways, forward, walk, cursor, at_end, address, at_cursor, at_mirror
        ),
        sudoku_board(
            slot, screen_address, address, ram_address, ram_q, shown, empty, locked, revealed,
            untried, mistaken,
        ),
        sudoku_probe(
            clk, slot, shown, allowed, candidates, counting, noise(0), digit, possible, count
        ),
        sudoku_solver(
            clk, reset, solver_start, effort, step, load, allowed, solver_busy, verdict, address,
            candidates, pairs, single_reason, full=full,
        ),
        toss,
    )  # fmt: skip
