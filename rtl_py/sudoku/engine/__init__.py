"""Generating, checking, hinting and editing, as jobs on the board. Start at engine.py."""

from rtl_py.sudoku.engine.engine import NOISE_BITS, sudoku_engine

__all__ = ["NOISE_BITS", "sudoku_engine"]
