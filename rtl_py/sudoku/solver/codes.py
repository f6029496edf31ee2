"""The codes on the solver's ports."""

# effort
ONE_STEP = 0  # stop at the first cell that a single decides
NAKED = 1  # naked singles only
SINGLES = 2  # naked and hidden singles
SEARCH = 3  # singles, guesses and backtracking

# verdict, from the top bit: this was the second run; every choice failed; some cell is open
SOLVED = 0b000
STUCK = 0b001
NONE = 0b010
MULTIPLE = 0b100
UNIQUE = 0b110

# reason
BY_ROW = 0
BY_COLUMN = 1
BY_BOX = 2
BY_CELL = 3

ALL_DIGITS = 0b1_1111_1111  # the mask of a blank cell; bit 0 stands for the digit 1
