"""The numbers that Hanoi's blocks share.

Discs count from 0, the smallest, and `largest` is the number of discs less one.

State circulates in rings of registers, and is worked on one disc or digit a clock. A turn of the
rings takes eight clocks, which `slot` counts from 0 to LAST_SLOT without ever stopping.
"""

MOST_DISCS = 8
FIRST_SLOT = 0
LAST_SLOT = 7
RING_SLOT = slice(3, 0)  # of x

DISC_BITS, PEG_BITS, METHOD_BITS = 3, 2, 3
FRAME_BITS = 5  # a call on the recursive solver's stack

# Given two pegs, the third is their exclusive or.
NO_PEG, PEG_A, PEG_B, PEG_C = range(4)

# Who chooses the moves. The first five are numbered as in the game's first menu.
BY_HAND = 1
ITERATIVE = 2
RECURSIVE = 3
BINARY = 4
TERNARY = 5
BEST_MOVE = 7
