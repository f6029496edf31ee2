"""The games from Python: `sudoku`, `hanoi`, `names`, and `puzzle_files` to read Sudokus with."""
