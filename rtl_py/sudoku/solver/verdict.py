"""How a run of the solver starts and ends."""

from myhdl import always_comb, always_seq, concat

from rtl_py.common.entity import In, Out, Parts, bit, entity


@entity
def solver_verdict(
    clk: In,
    reset: In,
    start: In,
    load: In,  # a cell is being loaded
    open_cell: In,  # one that is not fixed is arriving
    writing: In,
    conflict: In,  # never while `settled`
    settled: In,  # no single is left; stays high through `halt`
    resourceful: In,  # something else could be tried on an open cell
    at_root: In,  # there is no guess to take back
    halt: Out,  # for one clock: the walk starts again, or the run is over
    failed: Out,  # with `halt`: because of a conflict
    busy: Out,
    verdict: Out,  # see `solver_codes`
) -> Parts:
    """Ends a run when the grid has settled with nothing left to try, or every guess has failed.

    To search on from a solution is to treat it as a conflict. The three bits of the verdict are
    registers that the run needs anyway.
    """
    some_open = bit()  # an open cell has been met since the last change
    exhausted = bit()
    proving = bit()  # this run started from a solution

    @always_comb
    def announce() -> None:
        failed.next = halt and not settled
        verdict.next = concat(proving, exhausted, some_open)

    @always_seq(clk.posedge, reset)
    def follow() -> None:
        done = settled and not (some_open and resourceful)
        halt.next = (start and not some_open) or (not halt and (conflict or done))
        busy.next = start or (busy and not (halt and (settled or at_root)))
        if start or writing or failed:
            some_open.next = False
        elif load or open_cell:
            some_open.next = True
        if busy:
            exhausted.next = failed
        if start:
            proving.next = not some_open
        elif halt and settled and some_open:
            proving.next = False

    return announce, follow
