"""The ways that a design spends its time, each with the registers that are constant in it.

Reset is low nearly always. And where one small register chooses among games, by holding the others
in reset, each of its values is a mode. Code for one mode leaves the other games out.
"""

from typing import NamedTuple

from flexpuzzles.emulator.translate.graph import Signal, constant, value_of
from flexpuzzles.emulator.translate.logic import Logic, Run

_SELECTOR_BITS = 3
_SELECTOR_HOPS = 3  # the most registers between it and a reset, itself included
_FEWEST_FOLLOWERS = 16


class Mode(NamedTuple):
    """Values by slot."""

    causes: dict[int, int]
    followers: dict[int, int]  # once these have their values, they keep them while the causes last

    def start(self, run: Run) -> list[Signal]:
        known = self.causes | self.followers
        return [
            constant(known[slot], len(signal)) if slot in known else signal
            for slot, signal in enumerate(run.start)
        ]


def modes(logic: Logic) -> list[Mode]:
    run = Run(logic)
    running = {logic.ports["reset"].slot: 0} if "reset" in logic.ports else {}
    for slot in _near_resets(logic):
        found = []
        for value in range(1 << logic.slots[slot].width):
            found.append(_followed(run, running | {slot: value}))
            if len(found[-1].followers) < _FEWEST_FOLLOWERS:
                break
        else:
            return found
    return [Mode(running, {})]


def _near_resets(logic: Logic) -> list[int]:
    """Small registers that asynchronous resets follow from, the nearest first."""
    found: dict[int, None] = {}
    signals: list[Signal] = [tuple(logic.clears)]
    for _ in range(_SELECTOR_HOPS):
        found |= dict.fromkeys(sorted(logic.slots_behind(signals) & logic.nexts.keys()))
        signals = [logic.nexts[slot] for slot in found]
    return [slot for slot in found if logic.slots[slot].width <= _SELECTOR_BITS]


def _followed(run: Run, causes: dict[int, int]) -> Mode:
    mode = Mode(causes, {})
    while True:
        run.settle(mode.start(run))
        levels = {slot: value_of(run.value(signal)) for slot, signal in run.logic.nexts.items()}
        forced = {s: level for s, level in levels.items() if level is not None and s not in causes}
        if forced.keys() <= mode.followers.keys():
            return mode
        mode.followers.update(forced)
