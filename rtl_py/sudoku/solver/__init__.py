"""The Sudoku solver. Start at solver.py."""

from rtl_py.sudoku.solver.solver import sudoku_solver

__all__ = ["sudoku_solver"]
