"""The solvers by themselves, with no screen and no keys."""

from myhdl import always, always_comb

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity
from rtl_py.common.memory import ram
from rtl_py.hanoi.codes import MOST_DISCS
from rtl_py.hanoi.engine import hanoi_engine
from rtl_py.hanoi.recursive import FRAME_BITS


@entity
def hanoi_solver(
    clk: In,
    reset: In,  # stacks the discs on A; hold it for 32 clocks
    largest: In,  # the number of discs, less one; changes only during `reset`
    method: In,  # 2 iterative, 3 recursive, 4 binary, 5 ternary, 7 best move; likewise
    moved: Out,  # for one clock, at most 80 after the move before
    disc: Out,  # with `moved`; 0 is the smallest
    source: Out,  # with `moved`; A, B and C are 1, 2 and 3
    target: Out,
    solved: Out,  # the tower stands on C, and no move follows
) -> Parts:
    """Moves a tower from A to C as fast as it can, on the same engine that the game has."""
    slot, start, busy = bits(3), bit(), bit()
    level, write, frame = bits(3), bit(), bits(FRAME_BITS)
    address, data, q = bits(8), bits(8), bits(8)

    @always(clk.posedge)
    def count() -> None:
        slot.next = slot + 1

    @always_comb
    def connect() -> None:
        start.next = not busy and not solved
        address.next = level
        data.next = frame

    return (
        count,
        connect,
        hanoi_engine(
            clk, reset, slot, largest, method, start, bits(2), bits(2), busy, moved, bit(), disc,
            source, target, solved, bits(2), bits(2), bits(3), bits(2), bits(MOST_DISCS), bits(2),
            level, write, frame, q(FRAME_BITS, 0),
        ),
        ram(clk, address, write, data, q).named("game_ram"),
    )  # fmt: skip
