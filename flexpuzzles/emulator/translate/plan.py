"""Decides, from samples of a short run, which registers a loop takes to be at rest."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from flexpuzzles.emulator.translate.graph import Signal, constant
from flexpuzzles.emulator.translate.logic import Logic, Run
from flexpuzzles.emulator.translate.modes import Mode

SPAN = 16  # clocks
_MOVING = 0.002  # a register that changes in a greater share of the spans does not rest
_SLOW = 0.025  # and it is slow, if fewer than this share end on another value than they began with
_MOST_READERS = 4  # with more it is taken for a command, which had better rest


class Samples(NamedTuple):
    """A row for each span of clocks that was looked at, and a column for each slot."""

    starts: NDArray[np.uint32]
    moves: NDArray[np.uint32]  # the bits that changed on any of its clocks
    ends: NDArray[np.uint32]

    def of(self, mode: Mode) -> "Samples":
        """Those that lie wholly in it."""
        slots, values = list(mode.causes), list(mode.causes.values())
        rows = ((self.starts[:, slots] == values) & (self.moves[:, slots] == 0)).all(axis=1)
        return Samples(*(table[rows] for table in self))


class Plan(NamedTuple):
    moving: set[int]
    slow: set[int]  # among those
    pinned: dict[tuple[int, int], int]  # the level at the start of a span, by slot and place

    def start(self, run: Run) -> list[Signal]:
        return [
            tuple(self.pinned.get((slot, place), bit) for place, bit in enumerate(signal))
            for slot, signal in enumerate(run.start)
        ]


def plan(logic: Logic, mode: Mode, samples: Samples) -> Plan:
    starts, moves, ends = samples
    moving = set(np.flatnonzero((moves != 0).mean(axis=0) > _MOVING).tolist())
    slow = moving & set(np.flatnonzero((starts != ends).mean(axis=0) < _SLOW).tolist())
    known = mode.causes | mode.followers
    pinned = {
        (slot, place): bit
        for slot, value in known.items()
        for place, bit in enumerate(constant(value, logic.slots[slot].width))
    }
    cyclic = np.bitwise_or.reduce(moves) & ~np.bitwise_or.reduce(starts ^ starts[0])
    for slot in sorted(moving & logic.nexts.keys()):
        for place in range(logic.slots[slot].width):
            if cyclic[slot] >> place & 1:
                pinned[slot, place] = int(starts[0, slot]) >> place & 1
    moving -= known.keys()
    doubtful = _harmless(Run(logic), moving, known, starts[-1])
    return Plan(moving | doubtful, slow | doubtful, pinned)


def _harmless(
    run: Run, moving: set[int], known: dict[int, int], sample: NDArray[np.uint32]
) -> set[int]:
    """Registers that rested in the samples, but might not with other data, and may as well move.

    They only pass on what moves, and no register that keeps a value of its own would follow them.
    """
    logic = run.logic
    levels = [constant(int(sample[n]), slot.width) for n, slot in enumerate(logic.slots)]
    still = logic.nexts.keys() - moving - known.keys()
    reads = {slot: logic.slots_behind([signal]) for slot, signal in logic.nexts.items()}
    readers = Counter(read for slot in reads for read in reads[slot])
    clockwork = moving & reads.keys() | known.keys()  # the samples have seen all that these do
    while seen_in_part := {slot for slot in clockwork - known.keys() if reads[slot] - clockwork}:
        clockwork -= seen_in_part

    def stirred(unknown: set[int]) -> set[int]:
        run.settle([run.start[n] if n in unknown else level for n, level in enumerate(levels)])
        return {slot for slot in still - unknown if run.value(logic.nexts[slot]) != levels[slot]}

    anyway, found = stirred(moving), set[int]()
    for slot in sorted(slot for slot in still if reads[slot] & moving and reads[slot] - clockwork):
        trial = {slot}
        while not any(n in reads[n] or readers[n] > _MOST_READERS for n in trial):
            if not (more := stirred(moving | found | trial) - anyway):
                found |= trial
                break
            trial |= more
    return found
