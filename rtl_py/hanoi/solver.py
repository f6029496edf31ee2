"""The solvers by themselves, with no screen and no keys."""

from myhdl import always, always_comb

from rtl_py.common.entity import In, Out, Parts, bits, entity
from rtl_py.common.memory import ram
from rtl_py.hanoi.buses import Move, Readings, Ring, Stack
from rtl_py.hanoi.codes import FRAME_BITS
from rtl_py.hanoi.engine import hanoi_engine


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
    slot = bits(3)
    move = Move(done=moved, moved_disc=disc, source=source, target=target)
    address, data, q = bits(8), bits(8), bits(8)
    stack = Stack(stacked=q(FRAME_BITS, 0))

    @always(clk.posedge)
    def count() -> None:
        slot.next = slot + 1

    @always_comb
    def connect() -> None:
        move.start.next = not move.busy and not solved
        address.next = stack.level
        data.next = stack.frame

    return (
        count,
        connect,
        hanoi_engine(
            clk,
            reset,
            slot=slot,
            largest=largest,
            method=method,
            move=move,
            solved=solved,
            readings=Readings(),
            ring=Ring(),
            stack=stack,
        ),
        ram(clk, address=address, write=stack.write, data=data, q=q).named("game_ram"),
    )
