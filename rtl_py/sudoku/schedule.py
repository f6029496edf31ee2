"""Who may use which memory when.

A FLEX 10K's memory has one port, and the picture cannot wait for it. So time is cut into rounds of
16 clocks, and every user owns the same slots of each round. Nothing arbitrates. `slot` is the low
four bits of the pixel counter, which makes a round one tile of the picture.
"""

from collections.abc import Iterable

SLOT_BITS = 4
ROUND_CLOCKS = 1 << SLOT_BITS
FIRST_SLOT = 0
READ_CLOCKS = 2  # from an address to its word


class Timetable:
    """The slots of one memory's port. It is worked out at conversion, and costs no hardware."""

    def __init__(self, memory: str) -> None:
        self.memory = memory
        self.uses: dict[int, str] = {}

    def book(self, slot: int, use: str) -> int:
        """Give `slot` to one use, and return it."""
        if not 0 <= slot < ROUND_CLOCKS:
            raise ValueError(f"A round has slots 0 to {ROUND_CLOCKS - 1}, but no slot {slot}.")
        if slot in self.uses:
            raise ValueError(
                f"Slot {slot} of {self.memory} is booked twice: '{self.uses[slot]}' and '{use}'."
            )
        self.uses[slot] = use
        return slot


def telling_bit(*, high: Iterable[int], low: Iterable[int]) -> int:
    """The bit of `slot` that is 1 in all of `high` and 0 in all of `low`.

    A multiplexer that it steers needs no comparator.
    """
    high, low = sorted(high), sorted(low)
    for place in range(SLOT_BITS):
        if all(slot >> place & 1 for slot in high) and not any(slot >> place & 1 for slot in low):
            return place
    raise ValueError(f"No one bit tells slots {high} from slots {low}.")


# The board's RAM. The history and the scanner are in the full edition only.
_board = Timetable("the board's RAM")
DETAIL_SLOT = _board.book(2, "the history reads or writes an entry's detail")
CELL_SLOT = _board.book(3, "the history reads or writes an entry's cell")
BOARD_SLOT = _board.book(4, "the scanner reads a cell")
SCREEN_SLOT = _board.book(8, "the screen reads the cell under the beam")
LOOK_SLOT = _board.book(9, "the engine reads the sweep's cell, to choose what to do")
LOOK_AGAIN_SLOT = _board.book(10, "the engine reads it again, to make the new word")
DECIDE_SLOT = _board.book(LOOK_AGAIN_SLOT + READ_CLOCKS, "the engine may write it")
READ_BACK_SLOT = _board.book(13, "the engine reads it back, for the solver")

# When those words arrive.
DETAIL_READ_SLOT = DETAIL_SLOT + READ_CLOCKS
CELL_READ_SLOT = CELL_SLOT + READ_CLOCKS
PEER_SLOT = BOARD_SLOT + READ_CLOCKS
WORD_SLOT = SCREEN_SLOT + READ_CLOCKS
STEP_SLOT = READ_BACK_SLOT + READ_CLOCKS  # and the engine and the scanner move on a cell

# The bits of `slot` that switch the port between them.
ENGINE_BIT = telling_bit(
    high=(SCREEN_SLOT, LOOK_SLOT, LOOK_AGAIN_SLOT, DECIDE_SLOT, READ_BACK_SLOT),
    low=(DETAIL_SLOT, CELL_SLOT, BOARD_SLOT),
)
SCANNER_BIT = telling_bit(high=(BOARD_SLOT,), low=(DETAIL_SLOT, CELL_SLOT))
CELL_BIT = telling_bit(high=(CELL_SLOT,), low=(DETAIL_SLOT,))

# The RAM of notes, in the full edition. A register in front of it makes every use a clock later.
NOTES_READ_CLOCKS = READ_CLOCKS + 1
_notes = Timetable("the RAM of notes")
EDIT_READ_SLOT = _notes.book(0, "an edit reads the mark that it may toggle")
EDIT_WRITE_SLOT = _notes.book(4, "an edit writes the mark")
RULING_SLOT = _notes.book(5, "the scanner writes whether a mark is ruled out")
MARK_SLOT = _notes.book(8, "the screen reads the mark under the beam")
MARK_RULING_SLOT = _notes.book(9, "the screen reads whether that mark is ruled out")
CLASH_SLOT = _notes.book(13, "the screen reads whether the cell's own digit is")

BEAM_BIT = telling_bit(
    high=(MARK_SLOT, MARK_RULING_SLOT, CLASH_SLOT),
    low=(EDIT_READ_SLOT, EDIT_WRITE_SLOT, RULING_SLOT),
)
CLASH_BIT = telling_bit(high=(CLASH_SLOT,), low=(MARK_SLOT, MARK_RULING_SLOT))
RULING_BIT = telling_bit(
    high=(RULING_SLOT, MARK_RULING_SLOT, CLASH_SLOT),
    low=(EDIT_READ_SLOT, EDIT_WRITE_SLOT, MARK_SLOT),
)

# The solver's memory has the sweep's cell at its port for the whole round. The probe asks about
# one candidate on each clock, and hears the answer on the next.
CANDIDATES_SLOT = (STEP_SLOT + 1 + READ_CLOCKS) % ROUND_CLOCKS
FIRST_COUNTING_SLOT = CANDIDATES_SLOT + 1
LAST_COUNTING_SLOT = FIRST_COUNTING_SLOT + 8
# A random digit is rolled in the first half of a round, and stands while the engine decides.
DIGIT_STANDS_BIT = telling_bit(high=range(SCREEN_SLOT, ROUND_CLOCKS), low=range(SCREEN_SLOT))
