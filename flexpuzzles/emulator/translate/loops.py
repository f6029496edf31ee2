"""C that takes a core through 16 clocks at once, while most of its registers rest.

Samples from a short run show which registers move. The others are taken to hold, so whatever
follows from them alone is worked out once. Bits that are the same at the start of every 16 clocks,
as a time slot's are, become constants, and most of each clock's logic falls away.

All of that is checked as it runs. If a resting register would change, the 16 clocks are thrown away
and done one by one. So the samples decide the speed, and never the result.
"""

from collections.abc import Collection, Iterator, Sequence

from flexpuzzles.emulator.translate.c_code import Function
from flexpuzzles.emulator.translate.graph import Signal, sources
from flexpuzzles.emulator.translate.logic import Logic, Run
from flexpuzzles.emulator.translate.modes import Mode
from flexpuzzles.emulator.translate.plan import SPAN, Samples, plan
from flexpuzzles.emulator.translate.schedule import Effect, schedule
from flexpuzzles.emulator.translate.step import changes
from flexpuzzles.emulator.translate.words import widened

_BRANCH = 24  # operations that are worth a branch on something that moves
_FEWEST_SAMPLES = 200
_NEVER = 1 << 30
_WATCHED = ("busy", "ps2_clk_pull", "ps2_data_pull")  # the desk must see the clock of a change


def loops_code(logic: Logic, modes: Sequence[Mode], samples: Samples | None) -> str:
    """A loop for each mode, and another if an engine was busy in it for long."""
    lines = ['#include "core.h"']
    loops = ""
    if "busy" in logic.ports:
        busy = logic.ports["busy"].slot
        modes = [Mode(m.causes | {busy: level}, m.followers) for level in (0, 1) for m in modes]
    for index, mode in enumerate(modes):
        if samples and len((own := samples.of(mode)).starts) >= _FEWEST_SAMPLES:
            lines += _Loop(logic, mode, own).code(index)
            loops += f"{{enter{index}, span{index}}}, "
    lines.append(f"const Loop loops[] = {{{loops}{{0, 0}}}};")
    return "".join(f"{line}\n" for line in lines)


class _Loop:
    def __init__(self, logic: Logic, mode: Mode, samples: Samples) -> None:
        self.logic, self.run = logic, Run(logic)
        self.graph = self.run.graph
        self.plan = plan(logic, mode, samples)
        # A bit stays pinned only if the span is sure to bring it back.
        while doubtful := self._unroll():
            for key in doubtful:
                del self.plan.pinned[key]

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
            pixel = tuple(self.ends[slot][0] for slot in colour)
            self.pixels.append(widened(self.graph, pixel, lambda _: True))
        return [key for key, bit in self.plan.pinned.items() if self.ends[key[0]][key[1]] != bit]

    def _apart_from(self, slots: Collection[int]) -> set[int]:
        """The nodes that follow neither from those slots, nor from a memory that is written."""
        found: set[int] = set()
        for number, node in enumerate(self.graph.nodes):
            if node.kind == "slot":
                apart = node.which not in slots
            else:
                written = node.kind in ("read", "write") and node.which in self.run.last_writes
                apart = not written and sources(node.operands) <= found
            if apart:
                found.add(number)
        return found

    def _checks(self) -> Iterator[Effect]:
        for old, new in self.holds:
            for when, value in changes(self.graph, old, new):
                if any(difference := self.graph.xor(old, value)):
                    yield Effect("wrong |= pick({when}, {}, 0);", difference, when)

    def _needed(self, effects: list[Effect], ready: set[int]) -> list[int]:
        """Those of the `ready` nodes that the effects read, or might branch on."""
        cone = self.graph.cone([e.value + e.when for e in effects], stop=ready)
        factors = sources(self.graph.factors(self.graph.signal(n)[0]) for n in cone)
        return sorted(n for n in {*cone, *factors} & ready if self.graph.nodes[n].kind != "slot")

    def code(self, index: int) -> list[str]:
        """Three functions, each of which keeps what the next needs.

        `enter` has the work that follows from resting registers, `refresh` that which follows from
        slow ones, and `span` the rest.
        """
        checks = dict.fromkeys(self._checks())
        resting = self._apart_from(self.plan.moving)
        steady = self._apart_from(self.plan.moving - self.plan.slow)
        start = self.plan.start(self.run)
        stores = {slot: end for slot, end in enumerate(self.ends) if end != start[slot]}
        slow = sorted(stores.keys() & self.plan.slow & self.logic.nexts.keys())
        foreseen = {slot: stores.pop(slot) for slot in slow if sources([stores[slot]]) <= steady}
        entry: list[Effect] = []
        renewal = [
            Effect(f"turning{index} |= (next{index}[{n}] = {{}}) ^ state[{slot}];", end)
            for n, (slot, end) in enumerate(foreseen.items())
        ]
        span = [Effect(f"pixels[{n}] = {{}};", pixel) for n, pixel in enumerate(self.pixels)]
        span += [Effect("", done) for done in self.run.last_writes.values()]
        span += [Effect(f"end{slot} = {{}};", end) for slot, end in stores.items()]
        for check in checks:
            reads = sources([check.value, check.when])
            (entry if reads <= resting else renewal if reads <= steady else span).append(check)
        span.sort(key=lambda effect: max(effect.value + effect.when))
        names: dict[int, str] = {}

        def keep(nodes: list[int], effects: list[Effect]) -> None:
            for node in nodes:
                names[node] = f"kept{index}[{len(names)}]"
                effects.append(Effect(f"{names[node]} = {{}};", self.graph.signal(node)))

        keep([node for node in self._needed(span, steady) if node not in resting], renewal)
        keep(
            sorted({*self._needed(span, steady), *self._needed(renewal, resting)} & resting), entry
        )

        def body(effects: list[Effect], ready: set[int], branch: int) -> list[str]:
            known = {node: name for node, name in names.items() if node in ready}
            entries = schedule(self.graph, effects, ready, branch)
            return Function(self.logic, self.graph, known, "TRY_WRITE").body(entries)

        pins = [self.run.start[s][place] ^ bit ^ 1 for (s, place), bit in self.plan.pinned.items()]
        turns = "".join(f" | (end{slot} ^ state[{slot}])" for slot in slow if slot in stores)
        return [
            f"static u32 kept{index}[{len(names) + 1}], next{index}[{len(foreseen) + 1}];",
            f"static u32 stale{index}, turning{index};",
            f"static int enter{index}(void) {{",
            f"u32 wrong = 0; stale{index} = 1;",
            *(f"if (!({test})) return 0;" for test in self._tests(pins)),
            *body(entry, set(), _NEVER),
            "return !wrong;",
            "}",
            f"APART static int refresh{index}(void) {{",
            f"u32 wrong = 0; turning{index} = 0;",
            *body(renewal, resting, _NEVER),
            "return !wrong;",
            "}",
            f"static int span{index}(u8* pixels) {{",
            f"if (stale{index} && !refresh{index}()) return 0;",
            f"u32 wrong = 0, written = 0{''.join(f', end{slot}' for slot in stores)};",
            *body(span, steady, _BRANCH),
            "if (wrong) return undo(written);",
            f"stale{index} = turning{index}{turns};",
            f"if (turning{index}) {{",
            *(f"state[{slot}] = next{index}[{n}];" for n, slot in enumerate(foreseen)),
            "}",
            *(f"state[{slot}] = end{slot};" for slot in stores),
            "return 1;",
            "}",
        ]

    def _tests(self, bits: list[int]) -> list[str]:
        """A few first, since those tell most loops apart."""
        function = Function(self.logic, self.graph, {}, "")
        return [function.test(tuple(part)) for part in (bits[:8], bits[8:])]
