"""What the converter writes means the same in MyHDL, in GHDL and in the synthesised netlist."""

import pytest
from myhdl import Signal, always, always_comb, always_seq, concat, enum

from flexpuzzles.testing.bench import run_case
from flexpuzzles.testing.stimulus import random_stimulus
from rtl_py.catalog import root
from rtl_py.common.entity import In, Out, entity

LOW, HIGH = 3, 12


def is_odd(value):
    return value[0] == 1


@entity
def phrases(
    clk: In,
    reset: In,
    a: In,
    b: In,
    c: In,
    d: In,
    flags: Out,
    joined: Out,
    chosen: Out,
    total: Out,
    *,
    full: bool = False,
):
    kinds = enum("FIRST", "SECOND", "THIRD")
    kind = Signal(kinds.FIRST)

    @always_comb
    def logic():
        flags.next[0] = not (c and d) or not c
        flags.next[1] = not (not c)
        flags.next[2] = bool(a)
        flags.next[3] = not a
        flags.next[4] = c == (a > b)
        flags.next[5] = (c and not d) if a else d
        flags.next[6] = is_odd(a[4:2]) != is_odd(b)
        flags.next[7] = a[b[2:]]
        flags.next[8] = (full and c) or (not full and d)
        flags.next[9] = a >= LOW and a != HIGH
        flags.next[10] = a == LOW + 1 or b < HIGH - 2
        flags.next[11] = a > LOW - HIGH
        ones = 0
        for i in range(4):
            if ones != 2:
                ones = (ones + a[i]) % 3
        flags.next[12] = 5 - ones >= 4
        joined.next = concat(c and d, not c, a[2:], a == b)

    @always(clk.posedge)
    def choose():
        if a == LOW:
            chosen.next = HIGH
            if c:
                chosen.next[0] = d
        elif a == 0:
            chosen.next = ~b
        elif a == HIGH:
            chosen.next = b >> a[4:2]
        else:
            chosen.next = a if full else a ^ b

    @always_seq(clk.posedge, reset)
    def add():
        if kind == kinds.FIRST:
            total.next = a + b
            if c:
                kind.next = kinds.SECOND
        elif kind == kinds.SECOND:
            total.next[4:] = total[4:] - a
            total.next[6:4] = total[6:4] + 1
            kind.next = kinds.THIRD
        elif d:
            total.next = a << 1
            kind.next = kinds.FIRST

    return logic, choose, add


@pytest.mark.parametrize("full", [False, True])
def test_myhdl_the_vhdl_and_the_netlist_agree(full):
    widths = {"a": 4, "b": 4, "flags": 13, "joined": 5, "chosen": 4, "total": 6}
    recipe, label = root(phrases, widths, full=full), f"phrases-{full}"
    run_case(recipe, random_stimulus, label, {}, replay_clocks=5000, limit_clocks=50_000)
