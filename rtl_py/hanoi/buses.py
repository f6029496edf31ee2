"""The wires that travel together between Hanoi's blocks."""

from rtl_py.common.entity import Bundle, In, Out, bit, bits, reset_line
from rtl_py.common.pace import SPEED_BITS
from rtl_py.hanoi.codes import DISC_BITS, FRAME_BITS, METHOD_BITS, MOST_DISCS, PEG_BITS
from rtl_py.hanoi.pages import MESSAGE_BITS, PAGE_BITS


class Offer(Bundle):
    """A solver's next move. Directions are the solver's, and each solver says how long it takes."""

    start: In = bit()  # for one clock, while the solver is idle: work out the next move
    busy: Out = bit()
    done: Out = bit()  # for one clock
    source: Out = bits(PEG_BITS)  # from `done` until the next `start`
    target: Out = bits(PEG_BITS)  # likewise


class Move(Bundle):
    """A move to make, and what came of it. Directions are the tower's, or the engine's."""

    start: In = bit()  # for one clock, while not `busy`
    wanted_source: In = bits(PEG_BITS)  # taken with `start`
    wanted_target: In = bits(PEG_BITS)  # likewise; a peg, and never NO_PEG
    busy: Out = bit()
    done: Out = bit()  # for one clock; a whole turn has shown the move by then
    refused: Out = bit()  # with `done`: the source is empty, or the target holds a smaller disc
    moved_disc: Out = bits(DISC_BITS)  # the source's top disc; from `done` until the next `start`
    source: Out = bits(PEG_BITS)  # likewise
    target: Out = bits(PEG_BITS)


class Ring(Bundle):
    """The position, as the tower circulates it. In a game, its slot is x's low three bits."""

    disc: Out = bits(DISC_BITS)  # that is passing: the largest in slot 0, then one smaller a slot
    peg: Out = bits(PEG_BITS)  # where it is; NO_PEG in the slots after the smallest


class Stack(Bundle):
    """The port of the recursive solver's RAM. Directions are the solver's."""

    level: Out = bits(DISC_BITS)  # the depth of the stack, less one; also the address
    write: Out = bit()  # may be dropped while the solver is idle
    frame: Out = bits(FRAME_BITS)  # the word to write
    stacked: In = bits(FRAME_BITS)  # the word read, two clocks after the level


class Hand(Bundle):
    """What the flow tells the hand, and what it learns. Directions are the hand's."""

    arrow: In = bit()  # for one clock, with `key`, while the engine is not busy
    digit: In = bit()  # likewise
    let_go: In = bit()  # put the disc back
    holding: Out = bit()  # follows one clock after a move's `done`
    too_big: Out = bit()  # likewise: the disc would not go down; until the hand does more


class Control(Bundle):
    """How the flow runs the engine and the pace. Directions are the flow's."""

    moved: In = bit()  # for one clock: a disc has changed pegs
    paused: In = bit()
    method: Out = bits(METHOD_BITS)  # or else PAGE_START or PAGE_LEGEND
    fresh: Out = reset_line()  # resets the engine, for a line or more; straight from a register
    fresh_pace: Out = bit()  # back to the first speed
    watching: Out = bit()  # the machine may move
    pace_arrow: Out = bit()  # an arrow key, for one clock, the one after `line_end`


class View(Bundle):
    """What the game is doing. Directions are the screen's; each wire is steady between keys."""

    page: In = bits(PAGE_BITS)
    message: In = bits(MESSAGE_BITS)
    choice: In = bits(3)  # the highlighted item, on a page with a menu
    solved: In = bit()  # the tower stands on C
    largest: In = bits(DISC_BITS)  # the number of discs, less one
    speed: In = bits(SPEED_BITS)


class Grip(Bundle):
    """The hand, as the screen shows it."""

    cursor: In = bits(PEG_BITS)  # the peg that it is over
    holding: In = bit()
    held_disc: In = bits(DISC_BITS)  # if `holding`


class Readings(Bundle):
    """The numbers and pegs for the panel. Directions are the screen's."""

    moves_digit: In = bits(4)  # of the count of moves; it circulates, with the units in slot 0
    ternary_digit: In = bits(2)  # likewise, of the ternary solver's count
    binary_count: In = bits(MOST_DISCS)
    best_source: In = bits(PEG_BITS)  # the best next move; up to date from a move's `done`
    best_target: In = bits(PEG_BITS)
    stack_level: In = bits(DISC_BITS)
    place: Out = bits(4)  # of the next character, from the right; the frame of the stack to read
    stacked_target: In = bits(PEG_BITS)  # of that frame, two clocks later, while x is 512 to 639
