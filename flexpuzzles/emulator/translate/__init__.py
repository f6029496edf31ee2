"""Turns a netlist into C.

cells.py      Yosys's cells become a `Logic`: what one clock does
graph.py      the few operations that it is made of, simplified as they are made
logic.py      works out one clock after another, on values that are partly known
loops.py      16 clocks at a time, for a design that is mostly at rest
schedule.py   puts operations in order, and behind the conditions that they are needed under
c_code.py     writes them out
"""
