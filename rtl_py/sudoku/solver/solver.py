"""The Sudoku solver. docs/solver.md tells how its parts work together."""

from myhdl import always, always_comb

from rtl_py.common.entity import ABSENT, In, Out, Parts, bit, bits, entity
from rtl_py.sudoku.solver.cell import solver_cell
from rtl_py.sudoku.solver.codes import BY_CELL, NAKED, ONE_STEP, SEARCH, SINGLES
from rtl_py.sudoku.solver.editor import solver_editor
from rtl_py.sudoku.solver.grid import solver_grid
from rtl_py.sudoku.solver.laps import solver_laps
from rtl_py.sudoku.solver.pairs import solver_pairs
from rtl_py.sudoku.solver.search import solver_depth, solver_guesser
from rtl_py.sudoku.solver.tally import solver_tally
from rtl_py.sudoku.solver.verdict import solver_verdict
from rtl_py.sudoku.solver.walker import solver_walker


@entity
def sudoku_solver(
    clk: In,
    reset: In,  # also cancels a run
    start: In,  # for one clock, while idle at address 0
    effort: In,  # ONE_STEP, NAKED, SINGLES or SEARCH; steady from `start` to the verdict
    step: In,  # while idle: on to the next cell in reading order, wrapping after 81
    write: In,  # while idle: store `allowed` at `address`, with or without `step`
    allowed: In,  # one bit for a clue, all nine for a blank; bit 0 is the digit 1
    busy: Out,  # from the clock after `start` until the verdict
    verdict: Out,  # SOLVED, STUCK, NONE, UNIQUE or MULTIPLE; until the next `start` or `write`
    address: Out,  # band, row, stack, column; 0 after `reset` and when `busy` falls
    candidates: Out,  # while idle: that cell's mask, from the third clock at `address`
    pairs: In = ABSENT,  # with SINGLES: apply naked and hidden pairs too; steady like `effort`
    reason: Out = ABSENT,  # after ONE_STEP: BY_CELL, BY_ROW, BY_COLUMN or BY_BOX
    *,
    full: bool = False,
    depth_limit: int = 60,  # below 64; the fewer ones it has in binary, the cheaper
) -> Parts:
    """Solves the Sudoku in its own memory, a cell on every clock.

    Write all 81 cells, then pulse `start`. If SEARCH answers SOLVED, the first solution may be read
    out, and a second `start` carries on to UNIQUE or MULTIPLE. After any other run that is not
    STUCK, write a puzzle before the next. A SEARCH is STUCK only if it runs out of room for
    guesses, which no puzzle is known to cause.
    """
    if not 0 < depth_limit < 64:
        raise ValueError(f"A stamp has six bits, so the depth limit cannot be {depth_limit}.")
    # the walk
    memory_address, kind = bits(8), bits(2)
    arriving, late, lap_ending, lap_done, restart = (bit() for _ in range(5))
    stay, rewind, second, live, deciding, forget, futile = (bit() for _ in range(7))
    # the arriving cell, and its unit
    old_mask, old_fixed, old_stamp, placed, twice = bits(9), bit(), bits(6), bits(9), bits(9)
    pair, stale, retry, guess, clash, dirty, open_cell = (bit() for _ in range(7))
    count, place, close, hold, quiet, skip, editing, use_hidden = (bit() for _ in range(8))
    # the cell in the write stage
    mask = bits(9)
    writing, blank, chosen, hidden, hot, some, several = (bit() for _ in range(7))
    store, solving, branch, conflict, progress = (bit() for _ in range(5))
    # the run
    depth = bits(6)
    halt, failed, settled, disturb, may_guess, resourceful = (bit() for _ in range(6))
    at_root, undoing, deep = bit(), bit(), bit()
    # pairs
    use_pairs, changing, stuck, untried = (bit() for _ in range(4))
    pairing, turn, at_pivot, pivot_open, veto = (bit() for _ in range(5))

    @always(clk.posedge)
    def remember() -> None:
        may_guess.next = effort == SEARCH and (depth & depth_limit) != depth_limit
        if full and store:
            reason.next = kind if hidden else BY_CELL

    @always_comb
    def steer_run() -> None:
        sweeping = undoing or (full and pairing)
        restart.next = halt or (full and turn)
        progress.next = writing or sweeping
        disturb.next = writing or sweeping or halt or (full and turn)
        resourceful.next = may_guess or (full and untried)
        skip.next = not pivot_open if full and pairing else quiet
        if full:
            use_pairs.next = pairs and effort == SINGLES
            changing.next = start or store
            stuck.next = settled and verdict[0]

    @always_comb
    def steer_arrival() -> None:
        left_out = full and at_pivot
        count.next = arriving and not second and not left_out
        place.next = live and not second and ((old_fixed and not stale) or (left_out and pair))
        close.next = lap_ending or restart
        hold.next = second or rewind
        dirty.next = clash or undoing
        open_cell.next = arriving and not old_fixed
        editing.next = live and not left_out
        use_hidden.next = effort != NAKED and not undoing

    @always_comb
    def steer_write() -> None:
        stored = writing and not halt and not (full and veto)
        wrong = (not some and not chosen) or (hidden and several)
        ends_step = not several and effort == ONE_STEP
        store.next = stored
        solving.next = writing and not several and not undoing and not (full and pairing)
        branch.next = writing and not halt and chosen and (several or blank)
        conflict.next = (futile and effort != NAKED) or (
            writing and not undoing and not (full and pairing) and (wrong or ends_step)
        )

    parts = [
        solver_walker(
            clk, reset, busy, step, writing, stay, rewind, restart, address, kind, memory_address,
            arriving, late, lap_ending, lap_done,
        ),
        solver_laps(
            clk, reset, restart, arriving, late, lap_ending, lap_done, skip, dirty, solving,
            progress, stay, rewind, second, live, deciding, forget, futile,
        ),
        solver_grid(
            clk, memory_address, write, allowed, store, mask, blank, chosen, hidden, hot, depth,
            deep, some, several, old_mask, old_fixed, old_stamp,
        ),
        solver_cell(old_mask, old_fixed, old_stamp, depth, undoing, candidates, pair, stale, retry),
        solver_tally(
            clk, reset, candidates, count, place, close, hold, forget, placed, twice, quiet
        ),
        solver_editor(
            clk, reset, editing, second, lap_done, old_mask, old_fixed, old_stamp(5), placed, twice,
            use_hidden, undoing, stale, retry, guess, clash, writing, mask, blank, chosen, hidden,
            hot,
        ),
        solver_guesser(
            clk, reset, may_guess, disturb, deciding, arriving, old_fixed, old_stamp(5), pair,
            lap_done, guess, settled,
        ),
        solver_depth(clk, reset, write, branch, failed, kind(0), depth, at_root, undoing, deep),
        solver_verdict(
            clk, reset, start, write, open_cell, writing, conflict, settled, resourceful, at_root,
            halt, failed, busy, verdict,
        ),
    ]  # fmt: skip
    if full:
        parts.append(
            solver_pairs(
                clk, reset, use_pairs, changing, stuck, kind(1), arriving, lap_done, second, rewind,
                forget, restart, old_mask, old_fixed, twice, hidden, some, several, untried,
                pairing, turn, at_pivot, pivot_open, veto,
            )
        )  # fmt: skip
    return *parts, remember, steer_run, steer_arrival, steer_write
