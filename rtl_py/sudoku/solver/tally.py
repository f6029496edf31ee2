"""What the solver knows about one row, column or box."""

from myhdl import always_comb, always_seq

from rtl_py.common.entity import Flipped, In, Parts, bit, bits, entity
from rtl_py.sudoku.solver.buses import Tally
from rtl_py.sudoku.solver.codes import ALL_DIGITS


@entity
def solver_tally(
    clk: In,
    reset: In,
    digits: In,  # of the arriving cell
    counting: In,  # count them
    place: In,  # they are placed in this unit; wins over `forget`
    close: In,  # the unit's last cell arrives, or the count is given up
    hold: In,  # from the clock after `close`, for as long as the result is wanted
    forget: In,  # the result is no longer wanted; the next unit's first cell may be arriving
    tally: Flipped[Tally],
) -> Parts:
    """Counts each digit's places in a unit as none, one or more. Outputs follow by one clock.

    In a unit with nothing to do, each digit is either placed and nowhere else, or not placed and
    possible in several cells. So `twice` and `placed` differ in every bit.

    Each bit must fit one LUT, which leaves `twice` a single control, `add`. It borrows the other
    from `once`, which is emptied when a count ends. Until then, `add` chooses between adding and
    holding; from then on, between holding and clearing.
    """
    once = bits(9)
    add = bit()

    @always_comb
    def judge() -> None:
        add.next = hold or (counting and not forget)
        tally.quiet.next = (tally.twice ^ tally.placed) == ALL_DIGITS

    @always_seq(clk.posedge, reset)
    def gather() -> None:
        for i in range(9):
            if close:
                once.next[i] = False
            elif counting and not hold and digits[i]:
                once.next[i] = True
            tally.placed.next[i] = (tally.placed[i] and not forget) or (place and digits[i])
            if once[i]:
                tally.twice.next[i] = tally.twice[i] or (add and digits[i])
            else:
                tally.twice.next[i] = tally.twice[i] and add

    return judge, gather
