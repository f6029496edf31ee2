"""The generator by itself, for making puzzles without a keyboard or a screen."""

from myhdl import always

from rtl_py.common.entity import ABSENT, In, Out, Parts, bit, bits, entity
from rtl_py.common.memory import ram
from rtl_py.common.random_source import random_source
from rtl_py.sudoku.engine.engine import NOISE_BITS, sudoku_engine
from rtl_py.sudoku.engine.jobs import JOB_BITS, JOB_SCRUB
from rtl_py.sudoku.schedule import SLOT_BITS, WORD_SLOT


@entity
def sudoku_maker(
    clk: In,
    reset: In,
    stir: In,  # to seed: from power-on, one bit a clock for 31 clocks; then low
    start: In,  # for one clock, while not `busy`
    level: In,  # EASY, MEDIUM or HARD; steady while `busy`
    busy: Out,  # from the clock after `start` until the puzzle is ready
    address: In,  # a cell: band, row, stack and column, two bits each
    clue: Out,  # its clue or 0, at most 19 clocks after `address`
    solution: Out,  # with `clue`
    *,
    full: bool = False,
) -> Parts:
    """The game's own engine, with its memory and its random source."""
    slot, noise, shown = bits(SLOT_BITS), bits(NOISE_BITS), bits(4)
    ram_address, ram_write, ram_data, ram_q = bits(8), bit(), bits(8), bits(8)

    @always(clk.posedge)
    def read_out() -> None:
        slot.next = slot + 1
        if slot == WORD_SLOT:
            clue.next = shown
            solution.next = ram_q[8:4]

    return (
        random_source(clk, stir, noise),
        sudoku_engine(
            clk=clk, reset=reset, slot=slot, noise=noise, start=start,
            first_job=bits(JOB_BITS, JOB_SCRUB), level=level, drafting=bit(), typed=bits(4),
            move=bit(), sideways=bit(), forward=bit(), busy=busy, done=bit(), verdict=bits(3),
            changed=bit(), gaps=bit(), mistakes=bit(), cursor=bits(8), screen_address=address,
            shown=shown, locked=bit(), revealed=bit(), ram_address=ram_address,
            ram_write=ram_write, ram_data=ram_data, ram_q=ram_q,
            reason=bits(3) if full else ABSENT, full=full,
        ),
        ram(clk, ram_address, ram_write, ram_data, ram_q).named("game_ram"),
        read_out,
    )  # fmt: skip
