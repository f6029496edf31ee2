"""The picture of Sudoku. Start at screen.py."""

from rtl_py.sudoku.screen.screen import sudoku_screen

__all__ = ["sudoku_screen"]
