"""The jobs of the Sudoku engine.

Every job is one sweep over the 81 cells, which may change some of them and copies the board into
the solver, and then for some jobs one run of the solver. Everything that the game does is a chain
of these. The flow starts a chain with a job marked *.
"""

JOB_BITS = 4

JOB_NONE = 0

JOB_SCRUB = 1  # * generate: empty every cell
JOB_SEED = 2  # give the first empty cell a random digit that the solver allows; apply singles
JOB_PICK = 3  # walk the cursor on to a random clue that has not been tried
JOB_LIFT = 4  # empty that cell and its mirror image; solve by the level's techniques
JOB_PROVE = 5  # search on for a second solution
JOB_PUT_BACK = 6  # restore the pair
JOB_GRADE = 7  # solve by the techniques of the level below

JOB_SEARCH = 8  # * check an own puzzle: search for a solution
JOB_KEEP = 9  # store it, make the digits clues, and search on for a second

JOB_DEDUCE = 10  # * hint: let the solver make one step
JOB_POINT = 11  # walk the cursor on to a cell worth a thought

JOB_TYPE = 12  # * write a digit, or 0 for none, at the cursor
JOB_REVEAL = 13  # * lock the cursor's cell at its solution
JOB_FILL_IN = 14  # * reveal every cell
JOB_CLEAR = 15  # * empty every cell that is no clue

EASY, MEDIUM, HARD = range(3)
