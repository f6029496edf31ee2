"""Turns a netlist into C.

cells.py       Yosys's cells become a `Logic`: what one clock does
arithmetic.py  the cells that have no state
graph.py       the few operations that all are made of, simplified as they are made
words.py       logic on single bits becomes logic on words, and tables
logic.py       works out one clock after another, on values that are partly known
modes.py       what is constant while one game runs
step.py        the C for one clock
plan.py        which registers rest
loops.py       the C for 16 clocks, while they do
schedule.py    puts operations in order, behind the conditions that they are needed under
c_code.py      writes them out
"""
