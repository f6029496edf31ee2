"""What the solver does to one cell."""

from myhdl import always_comb, always_seq

from rtl_py.common.entity import In, Out, Parts, bit, entity


@entity
def solver_editor(
    clk: In,
    reset: In,
    live: In,  # a cell is arriving; the other inputs are valid with it
    second: In,  # in a second lap
    lap_done: In,  # right behind the lap before, so that `placed` may be another unit's
    old_mask: In,
    old_fixed: In,
    old_hot: In,
    placed: In,
    twice: In,
    use_hidden: In,
    undoing: In,
    stale: In,
    retry: In,
    guess: In,
    clash: Out,  # at once: the cell is open and still holds a placed digit
    writing: Out,  # one clock later: the cell changes, as the other outputs say
    mask: Out,
    blank: Out,  # ignore `mask` and allow all nine digits
    chosen: Out,  # it is a guess, or what is left of one
    hidden: Out,  # `mask` is the digits that have no other place in the unit
    hot: Out,
) -> Parts:
    """Works out a cell's new word, and whether it is worth a clock to write.

    Every edit takes away either the digits in `placed` or those in `twice`, so each bit of the mask
    is one LUT. Even a failed guess loses its digit that way: the first lap counts it as placed, and
    the second spares the rest of its row. A guess that cannot trust `placed` allows every digit.
    """
    hit = bit()
    retrying = bit()  # this row holds the failed guess

    @always_comb
    def inspect() -> None:
        hit.next = second and use_hidden and (old_mask & ~twice) != 0
        clash.next = not old_fixed and (old_mask & placed) != 0

    @always_seq(clk.posedge, reset)
    def edit() -> None:
        narrowed = second and not retrying and (clash or (hit and not old_fixed))
        writing.next = live and (narrowed or stale or (retry and second) or (guess and not second))
        if hit:
            mask.next = old_mask & ~twice
        else:
            mask.next = old_mask & ~placed
        blank.next = not second and (undoing or lap_done)
        chosen.next = retrying if second else not undoing
        hidden.next = hit
        hot.next = old_hot and (second or undoing)
        retrying.next = (live and retry) or (undoing and retrying and (second or not lap_done))

    return inspect, edit
