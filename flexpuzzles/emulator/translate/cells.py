"""Reads a flat module of Yosys's JSON."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any

from flexpuzzles.emulator.translate.arithmetic import operate, resized
from flexpuzzles.emulator.translate.graph import WORD, Bit, Signal, constant, value_of
from flexpuzzles.emulator.translate.logic import Logic, Memory, Port, Slot, Write
from flexpuzzles.emulator.translate.words import in_words
from flexpuzzles.errors import UserError

SCRIPT = "proc -norom; flatten; opt_clean; memory_collect"
"""What Yosys must do first."""

_REGISTERS = ("$dff", "$adff", "$aldff")
_TABLE_BITS = 12  # a `case` of constants on so few bits becomes a table


def read_module(module: dict[str, Any], name: str) -> Logic:
    return in_words(_Reader(module, name).logic)


def _number(text: str) -> int:
    """An undefined bit is 0."""
    return int(text.replace("x", "0").replace("z", "0") or "0", 2)


def _words(signal: Sequence[Any]) -> Iterator[tuple[Any, ...]]:
    return (tuple(signal[at : at + WORD]) for at in range(0, len(signal), WORD))


class _Reader:
    def __init__(self, module: dict[str, Any], name: str) -> None:
        self.name = name
        self.logic = Logic()
        self.graph = self.logic.graph
        self.nets: dict[int | str, Bit] = {"1": 1}
        self.firsts = {
            net: level == "1"
            for wire in module["netnames"].values()
            for net, level in zip(
                wire["bits"], wire["attributes"].get("init", "")[::-1], strict=False
            )
            if level != "x"
        }
        ports = module["ports"]
        if "clk" not in ports:
            raise UserError(f"{name} cannot be run, for it has no port 'clk'.")
        self.clock = ports["clk"]["bits"]
        for port, about in ports.items():
            is_input = about["direction"] == "input"
            self.logic.ports[port] = Port(len(self.logic.slots), len(about["bits"]), is_input)
            held = self._slots([0] * len(about["bits"]))
            if is_input:
                self.nets.update(zip(about["bits"], held, strict=True))
        cells = [cell for cell in module["cells"].values() if cell["type"] != "$scopeinfo"]
        self.banks = {id(c): self._banks(c) for c in cells if c["type"] == "$mem_v2"}
        self.registers: dict[int, int] = {}
        for cell, part in self._in_order(cells):
            self._work_out(cell, part)
        for cell in cells:
            self._clock(cell)
        for port, about in ports.items():
            if about["direction"] != "input":
                words = _words(self._signal(about["bits"]))
                self.logic.outputs.update(enumerate(words, self.logic.ports[port].slot))

    def _signal(self, nets: Sequence[int | str]) -> Signal:
        return tuple(self.nets.get(net, 0) for net in nets)

    def _slots(self, firsts: Sequence[int]) -> Signal:
        bits: Signal = ()
        for word in _words(firsts):
            bits += self.graph.make("slot", len(word), index=len(self.logic.slots))
            self.logic.slots.append(Slot(len(word), value_of(word) or 0))
        return bits

    def _banks(self, cell: dict[str, Any]) -> range:
        """A memory for each 32 bits of this one's width."""
        given = cell["parameters"]
        width, size, offset = (_number(given[key]) for key in ("WIDTH", "SIZE", "OFFSET"))
        contents, first = _number(given["INIT"]), len(self.logic.memories)
        depth = 1 << max(offset + size - 1, 1).bit_length()
        for at in range(0, width, WORD):
            bits = min(WORD, width - at)
            words = [contents >> n * width + at & (1 << bits) - 1 for n in range(size)]
            padded = (*[0] * offset, *words, *[0] * (depth - size - offset))
            self.logic.memories.append(Memory(bits, padded, _number(given["WR_PORTS"]) > 0))
        return range(first, len(self.logic.memories))

    def _in_order(self, cells: list[dict[str, Any]]) -> list[tuple[dict[str, Any], int]]:
        """Each cell, or each read port of a memory, after those that it follows with no clock."""
        parts: list[tuple[dict[str, Any], int]] = []
        reads, drivers = [], {}
        for cell in cells:
            wires = cell["connections"]
            if cell["type"] == "$mem_v2":
                count = _number(cell["parameters"]["RD_PORTS"])
                ends = [
                    (_share(wires["RD_ADDR"], n, count), _share(wires["RD_DATA"], n, count))
                    for n in range(count)
                ]
            else:
                names = ("A", "B", "S", "ARST", "ALOAD", "AD")
                inputs = tuple(net for name in names for net in wires.get(name, ()))
                ends = [(inputs, wires.get("Y") or wires.get("Q", ()))]
            for part, (inputs, outputs) in enumerate(ends):
                drivers.update(dict.fromkeys(outputs, len(parts)))
                parts.append((cell, part))
                reads.append(inputs)
        before = {n: {drivers[net] for net in r if net in drivers} for n, r in enumerate(reads)}
        try:
            return [parts[n] for n in TopologicalSorter(before).static_order()]
        except CycleError:
            raise self._refusal("a signal that depends on itself with no clock between") from None

    def _work_out(self, cell: dict[str, Any], part: int) -> None:
        kind, nets, given = cell["type"], cell["connections"], cell["parameters"]
        a, b = self._signal(nets.get("A", ())), self._signal(nets.get("B", ()))
        outputs = nets.get("Y")
        result: Signal | None
        if kind in _REGISTERS:
            outputs = nets["Q"]
            self.registers[id(cell)] = len(self.logic.slots)
            held = self._slots([int(self.firsts.get(net, 0)) for net in outputs])
            result = self._unless_cleared(cell, held)
        elif kind == "$mem_v2":
            count = _number(given["RD_PORTS"])
            outputs = _share(nets["RD_DATA"], part, count)
            address = _share(nets["RD_ADDR"], part, count)
            result = ()
            for bank in self.banks[id(cell)]:
                result += self.logic.read(self.graph, bank, self._address(bank, address))
        elif kind in ("$mux", "$pmux"):
            result = self._choice(self._signal(nets["S"]), b, a)
        else:
            signs = (
                bool(_number(given.get("A_SIGNED", ""))),
                bool(_number(given.get("B_SIGNED", ""))),
            )
            result = operate(self.graph, kind[1:], a, b, signs, len(outputs or ()))
        if result is None:
            raise self._refusal(f"a cell of the kind {kind}")
        self.nets.update(zip(outputs, result, strict=True))

    def _unless_cleared(self, cell: dict[str, Any], value: Signal) -> Signal:
        """An asynchronous reset shows at once, and the register follows on the next clock."""
        nets, given = cell["connections"], cell["parameters"]
        if cell["type"] == "$dff":
            return value
        pin = "ARST" if "ARST" in nets else "ALOAD"
        active = self._signal(nets[pin])[0] ^ _number(given[f"{pin}_POLARITY"]) ^ 1
        self.logic.clears.append(active)
        cleared = self._signal(nets.get("AD", ())) or constant(
            _number(given["ARST_VALUE"]), len(value)
        )
        return self.graph.mux(active, cleared, value)

    def _choice(self, selects: Signal, arms: Signal, otherwise: Signal) -> Signal:
        choices = [(s, _share(arms, n, len(selects))) for n, s in enumerate(selects) if s]
        factors = [self.graph.factors(select) for select, _ in choices]
        address = tuple(sorted({bit & ~1 for bits in factors for bit in bits}))
        if len(choices) > 2 and len(address) <= _TABLE_BITS and len(otherwise) <= WORD:
            if all(len(bits) == len(address) for bits in factors):
                rows = [otherwise] * (1 << len(address))
                for bits, (_, arm) in zip(factors, choices, strict=True):
                    rows[sum((~bit & 1) << n for n, bit in enumerate(bits))] = arm
                if value_of(whole := sum(rows, ())) is not None and len(address) > 2:
                    words = tuple(value_of(row) or 0 for row in rows)
                    self.logic.memories.append(Memory(len(otherwise), words))
                    return self.logic.read(self.graph, len(self.logic.memories) - 1, address)
                if len(whole) == len(rows) <= WORD:
                    return (self.graph.bit(whole, address),)
        for select, arm in choices:
            otherwise = self.graph.mux(select, arm, otherwise)
        return otherwise

    def _address(self, memory: int, nets: Sequence[int | str]) -> Signal:
        return resized(self._signal(nets), len(self.logic.memories[memory].words).bit_length() - 1)

    def _clock(self, cell: dict[str, Any]) -> None:
        nets, given = cell["connections"], cell["parameters"]
        if cell["type"] in _REGISTERS:
            self._require_clock(nets["CLK"], given["CLK_POLARITY"][-1])
            value = self._unless_cleared(cell, self._signal(nets["D"]))
            self.logic.nexts.update(enumerate(_words(value), self.registers[id(cell)]))
        elif cell["type"] == "$mem_v2":
            count = _number(given["WR_PORTS"])
            for port in range(count):
                self._require_clock([nets["WR_CLK"][port]], given["WR_CLK_POLARITY"][~port])
                address, data, enables = (
                    _share(nets[name], port, count) for name in ("WR_ADDR", "WR_DATA", "WR_EN")
                )
                if len(set(self._signal(enables))) > 1:
                    raise self._refusal("a memory that is written part of a word at a time")
                for bank, word in zip(self.banks[id(cell)], _words(data), strict=True):
                    enable, at = self._signal(enables)[0], self._address(bank, address)
                    at, word = (self.graph.given(s, (enable,)) for s in (at, self._signal(word)))
                    self.logic.writes.append(Write(bank, enable, at, word))

    def _require_clock(self, nets: list[int], polarity: str) -> None:
        if nets != self.clock or polarity != "1":
            raise self._refusal("a register that is not clocked by the rising edge of 'clk'")

    def _refusal(self, cause: str) -> UserError:
        return UserError(f"The emulator cannot run {self.name}: it has {cause}.")


def _share(whole: Sequence[Any], index: int, count: int) -> tuple[Any, ...]:
    size = len(whole) // count
    return tuple(whole[index * size : (index + 1) * size])
