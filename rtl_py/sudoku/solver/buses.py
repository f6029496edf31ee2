"""The bundles inside the solver, in the order in which a cell meets them.

A cell is addressed, waits a clock, *arrives*, and in the next clock is in the *write stage*.
Directions are those of a block that uses the news.
"""

from rtl_py.common.entity import Bundle, In, Out, bit, bits

STAMP_BITS = 6
HOT_BIT = STAMP_BITS - 1  # of a stamp


class Walk(Bundle):
    """Where `solver_walker` is."""

    kind: In = bits(2)  # of the unit in the write stage: BY_ROW, BY_COLUMN or BY_BOX
    memory_address: In = bits(8)  # of the cell that is being read or written
    arriving: In = bit()  # the memory's output is a cell of the walk, read two clocks ago
    late: In = bit()  # the write stage has reached the last three cells of the lap
    lap_ending: In = bit()  # the ninth cell of the lap is arriving
    lap_done: In = bit()  # one clock later: it is in the write stage


class Lap(Bundle):
    """What `solver_laps` has decided about the unit."""

    stay: In = bit()  # the next lap is of this unit too; steady from `late` until `lap_done`
    rewind: In = bit()  # with `lap_done`: so it is after all, so drop what was read ahead
    second: In = bit()  # the arriving cell belongs to a second lap
    live: In = bit()  # a cell is arriving, and is not being dropped
    deciding: In = bit()  # with `lap_done` of a first lap that was not `dirty` in time
    forget: In = bit()  # the unit's tally is done with
    futile: In = bit()  # with `lap_done`: the unit is not quiet, yet nothing in it could be changed


class Old(Bundle, prefix="old_"):
    """The arriving cell's word, from `solver_grid`."""

    mask: In = bits(9)  # its candidates
    fixed: In = bit()  # it is a clue, solved or guessed
    stamp: In = bits(STAMP_BITS)  # the depth when it last changed
    hot: In = bit()  # the stamp's HOT_BIT: in a search, guess this cell first; or else, a pair


class Cell(Bundle):
    """What `solver_cell` makes of that word, in the same clock."""

    pair: In = bit()  # the cell is open and has no more than two candidates
    stale: In = bit()  # with `undoing`: it was last changed under the guess that has failed
    retry: In = bit()  # with `undoing`: it is that guess


class Tally(Bundle):
    """What `solver_tally` has counted in the unit, up to the last clock."""

    placed: In = bits(9)  # the digits of the fixed cells
    twice: In = bits(9)  # the digits that two or more cells hold
    quiet: In = bit()  # no single applies to this unit, and nothing is wrong with it


class Request(Bundle):
    """What `solver_editor` is asked to do to the arriving cell, and its first answer."""

    editing: In = bit()  # a cell is arriving that may be edited
    use_hidden: In = bit()  # apply hidden singles too
    guess: In = bit()  # guess this cell
    clash: Out = bit()  # at once: the cell is open and still holds a placed digit


class Edit(Bundle):
    """The cell in the write stage, from `solver_editor`. `solver_grid` counts its digits."""

    writing: In = bit()  # the cell changes, and takes the memory's port
    mask: In = bits(9)  # its new candidates
    blank: In = bit()  # ignore `mask` and allow all nine digits
    chosen: In = bit()  # it is a guess, or what is left of one
    hidden: In = bit()  # `mask` is the digits that have no other place in the unit
    hot: In = bit()  # it is one to guess before others
    some: In = bit()  # `mask` holds at least one digit
    several: In = bit()  # at least two


class Choice(Bundle):
    """When a cell may be guessed. Directions are those of `solver_guesser`."""

    may_guess: In = bit()  # the run is a search, and has room for another guess
    disturb: In = bit()  # something changes: start waiting afresh
    settled: Out = bit()  # every unit has been seen since the last change
    alert: In = bit()  # the search has run long: be more patient


class Guesses(Bundle):
    """The guesses that stand, from `solver_depth`."""

    depth: In = bits(STAMP_BITS)  # how many; one less in the clock after a failure
    at_root: In = bit()  # none does
    undoing: In = bit()  # from the clock after a failure until the walker has left the rows
    deep: In = bit()  # `depth` has reached 16 in this puzzle, which a well-set one hardly does


class Rescue(Bundle):
    """The news of a long search, from `solver_restarts` and `solver_suspect`."""

    alert: In = bit()  # it has failed 512 times
    unwinding: In = bit()  # a restart is under way: take guesses back without a retry
    abandon: In = bit()  # between two of its passes: treat the next guess as failed
    suspect: In = bit()  # the cell in the write stage is to become hot


class Ending(Bundle):
    """What may end a walk, and the answer of `solver_verdict`. Directions are that block's."""

    open_cell: In = bit()  # a cell that is not fixed is arriving
    conflict: In = bit()  # the grid cannot be solved as it stands; never while `settled`
    settled: In = bit()  # no single is left; stays high through `halt`
    resourceful: In = bit()  # something else could be tried on an open cell
    halt: Out = bit()  # for one clock: the walk starts again, or the run is over
    failed: Out = bit()  # with `halt`: because of a conflict


class Pairs(Bundle):
    """The sweep for pairs, in the full edition. Directions are those of `solver_pairs`."""

    enable: In = bit()  # steady during a run
    changing: In = bit()  # a cell is being stored, or a run starts
    stuck: In = bit()  # the singles have settled with a cell open
    untried: Out = bit()  # the grid has changed since the last sweep began
    pairing: Out = bit()  # a sweep is under way, from the clock after its first `turn`
    turn: Out = bit()  # for one clock, before and after each round: halt the walker
    at_pivot: Out = bit()  # with `arriving`: this cell is the pivot
    pivot_open: Out = bit()  # from the clock after the pivot arrives: give the unit a second lap
    veto: Out = bit()  # what the editor offers to write does not follow from a pair
