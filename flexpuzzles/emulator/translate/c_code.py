"""Writes scheduled work as the body of a C function. c/core.h declares what it uses."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from flexpuzzles.emulator.translate.graph import Bit, Graph, Signal, node_of, place_of
from flexpuzzles.emulator.translate.logic import Logic
from flexpuzzles.emulator.translate.schedule import Branch, Effect, Entry


def _flat(entries: Sequence[Entry]) -> Iterator[int | Effect]:
    for entry in entries:
        yield from _flat(entry.body) if isinstance(entry, Branch) else [entry]


class Function:
    """`names` are for nodes that are kept elsewhere. `write` is the macro that writes a memory."""

    def __init__(self, logic: Logic, graph: Graph, names: Mapping[int, str], write: str) -> None:
        self._logic, self._graph, self._names, self._write = logic, graph, names, write
        self._saved: set[int] = set()  # slots that have been overwritten, so are read from a copy

    def body(self, entries: Sequence[Entry]) -> list[str]:
        lines = [f"u32 n{item} = 0;" for item in _flat(entries) if isinstance(item, int)]
        for entry in entries:
            effects = [item for item in _flat([entry]) if isinstance(item, Effect)]
            for slot in sorted({e.slot for e in effects if e.slot is not None} - self._saved):
                lines.append(f"const u32 s{slot} = state[{slot}];")
                self._saved.add(slot)
            lines += self._lines(entry)
        return lines

    def word(self, signal: Signal) -> str:
        """Bits that lie in one node, and move by the same distance, are fetched together."""
        masks: dict[tuple[int, int], int] = defaultdict(int)
        copies: dict[Bit, int] = defaultdict(int)
        for place, bit in enumerate(signal):
            if bit > 1:
                copies[bit & ~1] |= 1 << place
        terms = []
        for bit, places in copies.items():
            if places.bit_count() > 1:
                terms.append(f"({self.word((bit,))} * {places}u)")
            else:
                masks[node_of(bit), place_of(bit) + 1 - places.bit_length()] |= places
        for (node, shift), mask in masks.items():
            term, whole = self._name(node), (1 << self._graph.nodes[node].width) - 1
            if shift:
                term = f"{term} >> {shift}" if shift > 0 else f"{term} << {-shift}"
                whole = whole >> shift if shift > 0 else whole << -shift
            terms.append(f"({term})" if whole == mask else f"({term} & {mask}u)")
        inverted = sum((bit & 1) << place for place, bit in enumerate(signal))
        if not terms:
            return f"{inverted}u"
        joined = terms[0] if len(terms) == 1 else f"({' | '.join(terms)})"
        return f"({joined} ^ {inverted}u)" if inverted else joined

    def test(self, bits: Signal) -> str:
        """1 if all of `bits` are."""
        masks: dict[int, int] = defaultdict(int)
        wanted: dict[int, int] = defaultdict(int)
        for bit in bits:
            masks[node_of(bit)] |= 1 << place_of(bit)
            wanted[node_of(bit)] |= (~bit & 1) << place_of(bit)
        terms = []
        for node, mask in masks.items():
            name, width = self._name(node), self._graph.nodes[node].width
            if width == 1:
                terms.append(name if wanted[node] else f"({name} ^ 1)")
            elif mask == (1 << width) - 1:
                terms.append(f"({name} == {wanted[node]}u)")
            else:
                terms.append(f"(({name} & {mask}u) == {wanted[node]}u)")
        return " & ".join(terms) or "1"

    def _name(self, number: int) -> str:
        node = self._graph.nodes[number]
        if node.kind == "slot":
            return f"s{node.which}" if node.which in self._saved else f"state[{node.which}]"
        return self._names.get(number) or f"n{number}"

    def _lines(self, entry: Entry) -> Iterator[str]:
        if isinstance(entry, Branch):
            yield f"if ({self.test((entry.condition,))}) {{"
            yield from (line for inner in entry.body for line in self._lines(inner))
            yield "}"
        elif isinstance(entry, Effect):
            if entry.text:
                yield entry.text.format(self.word(entry.value), when=self.test(entry.when))
        else:
            yield f"n{entry} = {self._expression(entry)};"

    def _expression(self, number: int) -> str:
        kind, width, operands, index = self._graph.nodes[number]
        if kind == "all":
            return self.test(operands[0])
        if kind == "write":
            enable, address, data, _ = operands
            word = f"&memory{index}[{self.word(address)}]"
            count = f"&state[{len(self._logic.slots) + index}]"
            return f"{self._write}({self.word(enable)}, {word}, {count}, {self.word(data)})"
        if kind == "read":
            return f"memory{index}[{self.word(operands[0])}]"
        a, b = map(self.word, operands[:2])
        match kind:
            case "and":
                return f"{a} & {b}"
            case "xor":
                return f"{a} ^ {b}"
            case "mux":
                return f"pick({self.test(operands[2])}, {a}, {b})"
            case "bit":
                return f"{a} >> {b} & 1"
            case "add":
                return f"({a} + {b} + {self.word(operands[2])}) & {(1 << width) - 1}u"
        return f"{a} < {b}"
