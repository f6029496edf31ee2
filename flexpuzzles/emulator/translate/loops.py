"""C that takes a core through 16 clocks at once, while most of its registers rest.

Samples from a short run show which registers move. The others are taken to hold, so whatever
follows from them alone is worked out once. Bits that are the same at the start of every 16 clocks,
as a time slot's are, become constants, and most of each clock's logic falls away.

All of that is checked as it runs. If a resting register would change, the 16 clocks are thrown away
and done one by one. So the samples decide the speed, and never the result.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from flexpuzzles.emulator.translate.c_code import Function
from flexpuzzles.emulator.translate.graph import Signal, constant, sources, value_of
from flexpuzzles.emulator.translate.logic import Logic, Run
from flexpuzzles.emulator.translate.schedule import Effect, schedule
from flexpuzzles.emulator.translate.step import changes

SPAN = 16
_BRANCH = 30  # operations that are worth a branch on something that moves
_MOVING = 0.001  # a register that changes in a greater share of the spans does not rest
_SLOW = 0.03  # below this share, what follows from it is worked out only when it has changed
_WATCHED = ("busy", "ps2_clk_pull", "ps2_data_pull")  # the desk must see the clock of a change


class Samples(NamedTuple):
    """A row for each span of clocks that was looked at, and a column for each slot."""

    starts: NDArray[np.uint32]
    moves: NDArray[np.uint32]  # the bits that changed on any of its clocks


@dataclass
class _Plan:
    moving: set[int]
    slow: set[int]
    pinned: dict[tuple[int, int], int] = field(default_factory=dict)  # a level, by slot and place

    def pin(self, slot: int, level: Signal) -> None:
        self.pinned.update({(slot, place): bit for place, bit in enumerate(level)})

    def start(self, run: Run) -> list[Signal]:
        return [
            tuple(self.pinned.get((slot, place), bit) for place, bit in enumerate(signal))
            for slot, signal in enumerate(run.start)
        ]


def loops_code(logic: Logic, scenes: Sequence[Sequence[Samples]]) -> str:
    """A loop for each set of samples. A scene is one game, and has a set for each way that it runs.

    A register that is steady within each scene, but tells them apart, is a constant in each loop.
    """
    wholes = [np.concatenate([samples.starts for samples in scene]) for scene in scenes]
    anchors = [
        slot
        for slot in logic.nexts
        if all(np.ptp(whole[:, slot]) == 0 for whole in wholes)
        and len({whole[0, slot] for whole in wholes}) > 1
    ]
    lines = ['#include "core.h"']
    loops: list[str] = []
    for samples in (samples for scene in scenes for samples in scene):
        lines += _Loop(logic, samples, anchors).code(len(loops))
        loops.append(f"{{enter{len(loops)}, span{len(loops)}}}, ")
    lines.append(f"const Loop loops[] = {{{''.join(loops)}{{0, 0}}}};")
    return "".join(f"{line}\n" for line in lines)


class _Loop:
    def __init__(self, logic: Logic, samples: Samples, anchors: list[int]) -> None:
        self.logic, self.run = logic, Run(logic)
        self.graph = self.run.graph
        self.plan = self._plan(samples, anchors)
        self._pin_followers(samples.starts[0])
        # A bit stays pinned only if the span is sure to bring it back.
        while doubtful := self._unroll():
            for key in doubtful:
                del self.plan.pinned[key]

    def _plan(self, samples: Samples, anchors: list[int]) -> _Plan:
        starts, moves = samples
        shares = (moves != 0).mean(axis=0)
        moving = set(np.flatnonzero(shares > _MOVING).tolist())
        plan = _Plan(moving, {slot for slot in moving if shares[slot] < _SLOW})
        cyclic = np.bitwise_or.reduce(moves) & ~np.bitwise_or.reduce(starts ^ starts[0])
        for slot in moving & self.logic.nexts.keys():
            for place in range(self.logic.slots[slot].width):
                if cyclic[slot] >> place & 1:
                    plan.pinned[slot, place] = int(starts[0, slot]) >> place & 1
        ports = self.logic.ports
        for slot in (*anchors, *(ports[name].slot for name in ("reset", "busy") if name in ports)):
            if slot not in moving and np.ptp(starts[:, slot]) == 0:
                plan.pin(slot, constant(int(starts[0, slot]), self.logic.slots[slot].width))
        return plan

    def _pin_followers(self, sample: NDArray[np.uint32]) -> None:
        """A resting register that the pinned ones force, as a reset does, is a constant too."""
        count = -1
        while count != (count := len(self.plan.pinned)):
            start = self.plan.start(self.run)
            self.run.settle(
                [self.run.start[n] if n in self.plan.moving else s for n, s in enumerate(start)]
            )
            for slot in self.logic.nexts.keys() - self.plan.moving:
                if value_of(level := self.run.value(self.logic.nexts[slot])) == sample[slot]:
                    self.plan.pin(slot, level)

    def _unroll(self) -> list[tuple[int, int]]:
        """Work the span out, and give the pinned bits that it may not bring back."""
        logic, run, moving = self.logic, self.run, self.plan.moving
        self.holds: dict[tuple[Signal, Signal], None] = {}  # pairs that must be equal
        self.pixels: list[Signal] = []
        self.ends = self.plan.start(run)
        watched = [logic.ports[name].slot for name in _WATCHED if name in logic.ports]
        colour = [logic.ports[name].slot for name in ("blue", "green", "red")]
        run.forget_writes()
        run.settle(self.ends)
        for clock in range(SPAN):
            for slot, signal in logic.nexts.items():
                if slot in moving:
                    self.ends[slot] = run.value(signal)
                else:
                    self.holds[self.ends[slot], run.value(signal)] = None
            for write in logic.writes:
                if len(logic.slots) + write.memory in moving:
                    run.write(write)
                else:
                    self.holds[(0,), run.value((write.enable,))] = None
            run.settle(self.ends)
            for slot, signal in logic.outputs.items():
                if slot in watched or (clock and slot not in colour):
                    self.holds[self.ends[slot], run.value(signal)] = None
                else:
                    self.ends[slot] = run.value(signal)
            self.pixels.append(tuple(self.ends[slot][0] for slot in colour))
        return [key for key, bit in self.plan.pinned.items() if self.ends[key[0]][key[1]] != bit]

    def _steady(self) -> set[int]:
        """The nodes that follow from resting and slow registers alone."""
        quick = self.plan.moving - self.plan.slow
        steady: set[int] = set()
        for number, node in enumerate(self.graph.nodes):
            if node.kind == "slot":
                holds = node.which not in quick
            else:
                written = node.kind in ("read", "write") and node.which in self.run.last_writes
                holds = not written and sources(node.operands) <= steady
            if holds:
                steady.add(number)
        return steady

    def _checks(self) -> Iterator[Effect]:
        for old, new in self.holds:
            for when, value in changes(self.graph, old, new):
                if any(difference := self.graph.xor(old, value)):
                    yield Effect("wrong |= pick({when}, {}, 0);", difference, when)

    def code(self, index: int) -> list[str]:
        """`enter` says whether the loop suits the state, and `span` takes the 16 clocks."""
        checks = list(dict.fromkeys(self._checks()))
        steady = self._steady()
        once = [check for check in checks if sources([check.value, check.when]) <= steady]
        start = self.plan.start(self.run)
        stores = {slot: end for slot, end in enumerate(self.ends) if end != start[slot]}
        effects = [Effect(f"pixels[{n}] = {{}};", pixel) for n, pixel in enumerate(self.pixels)]
        effects += [Effect("", done) for done in self.run.last_writes.values()]
        effects += [Effect(f"end{slot} = {{}};", end) for slot, end in stores.items()]
        effects += [check for check in checks if check not in once]
        effects.sort(key=lambda effect: max(effect.value + effect.when))
        cone = self.graph.cone([e.value + e.when for e in effects], stop=steady)
        needed = {*cone, *sources(self.graph.factors(n << 6) for n in cone if n in steady)}
        kept = sorted(n for n in needed & steady if self.graph.nodes[n].kind != "slot")
        names = {node: f"kept{index}[{place}]" for place, node in enumerate(kept)}
        lines = [f"static u32 kept{index}[{len(kept) + 1}];"]

        lines += [f"static int enter{index}(void) {{", "u32 wrong = 0;"]
        function = Function(self.logic, self.graph, {}, "")
        for slot, signal in enumerate(start):
            if pins := [
                bit ^ level ^ 1
                for bit, level in zip(self.run.start[slot], signal, strict=True)
                if level < 2
            ]:
                lines.append(f"wrong |= ({function.test(tuple(pins))}) ^ 1;")
        lines.append("if (wrong) return 0;")
        once += [Effect(f"{names[n]} = {{}};", self.graph.signal(n)) for n in kept]
        lines += function.body(schedule(self.graph, once, (), 1 << 30))
        lines += ["return !wrong;", "}"]

        lines += [f"static int span{index}(u8* pixels) {{", "u32 wrong = 0, written = 0;"]
        lines += [f"u32 end{slot};" for slot in stores]
        function = Function(self.logic, self.graph, names, "TRY_WRITE")
        lines += function.body(schedule(self.graph, effects, steady, _BRANCH))
        lines.append("if (wrong) return undo(written);")
        slow = [
            f"(end{slot} ^ state[{slot}])"
            for slot in stores
            if slot in self.plan.slow and slot in self.logic.nexts
        ]
        lines.append(f"const u32 stale = {' | '.join(slow) or 0};")
        lines += [f"state[{slot}] = end{slot};" for slot in stores]
        return [*lines, "return stale ? DONE_AND_STALE : DONE;", "}"]
