"""What the full edition adds: undo, pencil marks and a score. Start at extras.py."""

from rtl_py.sudoku.extras.extras import sudoku_extras

__all__ = ["sudoku_extras"]
