"""What one clock does to a design, and a way to work that out for clock after clock."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from flexpuzzles.emulator.translate.graph import (
    NODE_SHIFT,
    Bit,
    Graph,
    Node,
    Signal,
    constant,
    sources,
    value_of,
)


class Slot(NamedTuple):
    """One word of the state: of a register, or of a port."""

    width: int
    first: int = 0


class Memory(NamedTuple):
    """Up to 32 bits wide, and a power of two deep."""

    width: int
    words: tuple[int, ...]
    writable: bool = False


class Write(NamedTuple):
    memory: int
    enable: Bit
    address: Signal
    data: Signal


class Port(NamedTuple):
    slot: int  # the first, if it has more than 32 bits
    width: int
    is_input: bool


@dataclass
class Logic:
    graph: Graph = field(default_factory=Graph)
    slots: list[Slot] = field(default_factory=list)
    ports: dict[str, Port] = field(default_factory=dict)
    memories: list[Memory] = field(default_factory=list)
    nexts: dict[int, Signal] = field(default_factory=dict)  # by the slot of each register
    outputs: dict[int, Signal] = field(default_factory=dict)
    writes: list[Write] = field(default_factory=list)
    clears: list[Bit] = field(default_factory=list)  # the asynchronous resets

    def ends(self) -> list[Signal]:
        writes = [s for _, enable, *signals in self.writes for s in ((enable,), *signals)]
        return [*self.nexts.values(), *self.outputs.values(), *writes]

    def slots_behind(self, signals: Iterable[Signal]) -> set[int]:
        """A RAM counts as the slot that counts its writes, which follows all the others."""
        nodes = [self.graph.nodes[number] for number in self.graph.cone(signals)]
        rams = {n.which for n in nodes if n.kind == "read" and self.memories[n.which].writable}
        return {n.which for n in nodes if n.kind == "slot"} | {len(self.slots) + n for n in rams}

    def read(self, graph: Graph, memory: int, address: Signal, after: Signal = ()) -> Signal:
        width, words, writable = self.memories[memory]
        if not writable and (known := value_of(address)) is not None:
            return constant(words[known], width)
        return graph.make("read", width, address, after, index=memory)


class Run:
    """Works `logic` out into a new graph, from whatever is known of each slot."""

    def __init__(self, logic: Logic) -> None:
        self.logic = logic
        self.graph = Graph()
        self.start = [
            self.graph.make("slot", slot.width, index=index)
            for index, slot in enumerate(logic.slots)
        ]
        self.last_writes: dict[int, Signal] = {}
        numbers = logic.graph.cone(logic.ends())
        self._nodes = [(n, logic.graph.nodes[n]) for n in numbers]
        self._sources = {n: sources(node.operands) for n, node in self._nodes}
        self._values: dict[int, Signal] = {}
        self._bits: dict[Bit, Bit] = {0: 0, 1: 1}
        self._reads: dict[int, list[Bit]] = {}

    def settle(self, slots: Sequence[Signal]) -> None:
        """Take these values for the slots. Only what has changed is worked out again."""
        changed: set[int] = set()
        for number, node in self._nodes:
            if node.kind == "slot":
                value = slots[node.which]
            elif (
                node.kind == "read"
                or number not in self._values
                or not changed.isdisjoint(self._sources[number])
            ):
                value = self._remake(node)
            else:
                continue
            if value != self._values.get(number):
                self._values[number] = value
                changed.add(number)
                at = number << NODE_SHIFT
                for bit in value:
                    self._bits[at], self._bits[at + 1] = bit, bit ^ 1
                    at += 2

    def value(self, signal: Signal) -> Signal:
        return tuple(map(self._bits.__getitem__, signal))

    def write(self, write: Write) -> None:
        """It comes after the memory's last write, and after every read since."""
        (enable,) = self.value((write.enable,))
        if enable:
            after = (*self.last_writes.get(write.memory, ()), *self._reads.pop(write.memory, ()))
            operands = (enable,), self.value(write.address), self.value(write.data), after
            self.last_writes[write.memory] = self.graph.make(
                "write", 1, *operands, index=write.memory
            )

    def forget_writes(self) -> None:
        self.last_writes.clear()
        self._reads.clear()

    def _remake(self, node: Node) -> Signal:
        operands = list(map(self.value, node.operands))
        if node.kind != "read":
            return self.graph.remake(node, operands)
        after = self.last_writes.get(node.which, ())
        word = self.logic.read(self.graph, node.which, operands[0], after)
        self._reads.setdefault(node.which, []).append(word[0])
        return word
