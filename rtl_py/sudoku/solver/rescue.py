"""What gets a search out of a stall.

A nearly empty grid can hide a contradiction in one corner, such as five digits with four cells
left in a box. A search that guesses elsewhere meets it again under every way to fill the rest. The
cure is to learn which cells fail, and then to start again with those.
"""

from typing import Annotated

from myhdl import always, always_comb, always_seq

from rtl_py.common.entity import Flipped, In, Out, Parts, bit, bits, entity, only
from rtl_py.sudoku.solver.buses import Edit, Guesses, Rescue

BATCH_BITS = 9  # failures are counted in batches of 512, which hardly any well-set puzzle fills
BATCHES_BITS = 6
LAST_BATCH_BIT = BATCHES_BITS - 1


@entity
def solver_restarts(
    clk: In,
    reset: In,
    guesses: Annotated[Guesses, only("at_root", "undoing")],
    rescue: Annotated[Flipped[Rescue], only("alert", "unwinding", "abandon")],
    clear: In,  # a new puzzle
    failed: In,  # for one clock: a guess has
    past_rows: In,  # the walker has left the rows, which ends `undoing`
    proving: In,  # a solution has been found, and a restart would find it again
    *,
    batch_bits: int = BATCH_BITS,
) -> Parts:
    """Takes back all guesses after 512 failures, and again each time that their number has doubled.

    The last restart is at 16,384. From there the search runs to its end, so it always has one.
    """
    failures, batches = bits(batch_bits), bits(BATCHES_BITS)
    batch_done = bit()
    BATCH_END = (1 << batch_bits) - 1

    @always(clk.posedge)
    def count() -> None:
        batch_done.next = failed and failures == BATCH_END and not batches[LAST_BATCH_BIT]
        if clear:
            failures.next = 0
            batches.next = 0
        else:
            if failed:
                failures.next = failures + 1
            if batch_done:
                batches.next = batches + 1
        rescue.alert.next = (rescue.alert or batch_done) and not clear

    @always_comb
    def pop() -> None:
        rescue.abandon.next = rescue.unwinding and not guesses.undoing

    @always_seq(clk.posedge, reset)
    def unwind() -> None:
        # The next number is a power of two if this one has no 1 above a 0.
        doubling = True
        for i in range(1, LAST_BATCH_BIT):
            doubling = doubling and (batches[i - 1] or not batches[i])
        if batch_done and doubling and guesses.undoing and not proving:
            rescue.unwinding.next = True
        elif guesses.at_root and past_rows:
            rescue.unwinding.next = False

    return count, pop, unwind


@entity
def solver_suspect(
    clk: In,
    edit: Annotated[Edit, only("writing", "chosen", "some", "several")],
    start: In,  # of a run
    branch: In,  # the guess that is being written has other digits to fall back on
    undoing: In,  # so a guess that is being written is a retry
    alert: In,
    suspect: Out,  # at once: make the cell in the write stage hot
) -> Parts:
    """Points out the cells at which a search fails.

    One kind is a cell with no digit left. The other is a guess that is down to its last digit, the
    others having all failed at once. A hot cell may be blanked too early, and this one would then
    try those digits again. That is safe, since each is refuted without another guess.
    """
    lone = bit()  # the newest guess was made on `alert` in this run, and no other under it

    @always(clk.posedge)
    def watch() -> None:
        if start:
            lone.next = False
        elif edit.writing and edit.chosen:
            lone.next = branch and ((undoing and lone) or (not undoing and alert))

    @always_comb
    def accuse() -> None:
        if undoing:
            suspect.next = lone and edit.chosen and not edit.several
        else:
            suspect.next = alert and not edit.chosen and not edit.some

    return watch, accuse
