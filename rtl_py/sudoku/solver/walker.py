"""Where the solver reads and writes: rows, then columns, then boxes, a cell on every clock."""

from typing import Annotated

from myhdl import always_comb, always_seq, concat

from rtl_py.common.entity import (
    Flipped,
    In,
    Out,
    Parts,
    bit,
    bits,
    entity,
    only,
)
from rtl_py.sudoku.solver.buses import (
    Lap,
    Walk,
)


@entity
def solver_trit(
    clk: In,
    reset: In,
    clear: In,  # wins over `count`
    count: In,
    peek: In,
    value: Out,  # 0, 1 or 2, so the top bit alone says that the next count carries
    peeked: Out,  # `value`, or with `peek` the one after it
) -> Parts:
    """One base-3 digit of a counter."""
    following = bits(2)

    @always_comb
    def add_one() -> None:
        following.next[1] = value[0]
        following.next[0] = value == 0

    @always_comb
    def look() -> None:
        peeked.next = following if peek else value

    @always_seq(clk.posedge, reset)
    def advance() -> None:
        if clear:
            value.next = 0
        elif count:
            value.next = following

    return add_one, look, advance


@entity
def solver_walker(
    clk: In,
    reset: In,
    busy: In,  # read a cell on every clock that is not `writing`
    step: In,  # while not busy: on to the next cell in reading order
    writing: In,  # the cell in the write stage takes the memory's port
    lap: Annotated[Lap, only("stay", "rewind")],
    halt: In,  # drop everything and go back to the first cell of the first row
    address: Out,  # unit and position of the cell in the write stage; in a row, its address
    walk: Flipped[Walk],
) -> Parts:
    """Moves cells through a pipeline of four stages: address, wait, arrive, write.

    One base-3 counter names the cell in the write stage: kind of unit, unit (two digits) and
    position (two digits). Reading runs up to three cells ahead of it, so the reader needs only a
    lowest digit of its own, and one bit that says whether that digit has carried.
    """
    position_low, position_high, unit_low, unit_high = bits(2), bits(2), bits(2), bits(2)
    read_low = bits(2)
    ahead = bit()  # `read_low` has carried and `position_low` has not
    reading, waiting, finishing = bit(), bit(), bit()  # these stages hold a cell
    flush = bit()
    # By digit, from the lowest: it counts, the reader is one ahead in it, and what the port gets.
    count_0, count_1, count_2, count_3, count_4 = (bit() for _ in range(5))
    peek_1, peek_2, peek_3, peek_4 = (bit() for _ in range(4))
    port_0, port_1, port_2, port_3, port_4 = (bits(2) for _ in range(5))

    @always_comb
    def carry() -> None:
        moving = finishing or step
        next_three = moving and position_low[1]
        next_unit = next_three and position_high[1] and not lap.stay and not lap.rewind
        count_0.next = moving
        count_1.next = next_three
        count_2.next = next_unit
        count_3.next = next_unit and unit_low[1]
        count_4.next = next_unit and unit_low[1] and unit_high[1] and busy

    @always_comb
    def look_ahead() -> None:
        next_three = ahead and not writing
        next_unit = next_three and position_high[1] and not lap.stay
        port_0.next = read_low if reading else position_low
        peek_1.next = next_three
        peek_2.next = next_unit
        peek_3.next = next_unit and unit_low[1]
        peek_4.next = next_unit and unit_low[1] and unit_high[1]

    @always_comb
    def observe() -> None:
        reading.next = busy and not writing
        flush.next = halt or lap.rewind
        address.next = concat(unit_high, unit_low, position_high, position_low)
        walk.late.next = position_high[1]
        if finishing:
            walk.lap_ending.next = walk.arriving and position_high[1] and position_low[0]
        else:
            walk.lap_ending.next = walk.arriving and position_high[1] and position_low[1]

    @always_seq(clk.posedge, reset)
    def follow() -> None:
        waiting.next = reading and not flush
        walk.arriving.next = waiting and not flush
        finishing.next = walk.arriving and not flush
        walk.lap_done.next = walk.lap_ending and not halt
        ahead.next = not flush and ((reading and read_low[1]) or (ahead and not count_1))

    @always_comb
    def locate() -> None:
        # An address is band, row, stack, column. A unit fixes two of them, and its cells vary two.
        if port_4[0]:
            walk.memory_address.next = concat(port_0, port_1, port_2, port_3)
        elif port_4[1]:
            walk.memory_address.next = concat(port_3, port_1, port_2, port_0)
        else:
            walk.memory_address.next = concat(port_3, port_2, port_1, port_0)

    return (
        solver_trit(
            clk, reset, clear=flush, count=reading, peek=bit(), value=read_low, peeked=bits(2)
        ),
        solver_trit(
            clk, reset, clear=halt, count=count_0, peek=bit(), value=position_low, peeked=bits(2)
        ),
        solver_trit(
            clk, reset, clear=halt, count=count_1, peek=peek_1, value=position_high, peeked=port_1
        ),
        solver_trit(
            clk, reset, clear=halt, count=count_2, peek=peek_2, value=unit_low, peeked=port_2
        ),
        solver_trit(
            clk, reset, clear=halt, count=count_3, peek=peek_3, value=unit_high, peeked=port_3
        ),
        solver_trit(
            clk, reset, clear=halt, count=count_4, peek=peek_4, value=walk.kind, peeked=port_4
        ),
        carry,
        look_ahead,
        observe,
        follow,
        locate,
    )
