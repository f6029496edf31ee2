"""Finds again, in a flattened netlist, the names that its signals had in the source."""

import re
from collections import Counter, defaultdict

from flexpuzzles.synthesis.mapping import Bit, Netlist, Pin

_MADE_UP = re.compile(r"n\d+(_\w+)?|the_\w+|.*\$.*")  # by GHDL or Yosys
_REGISTER = re.compile(r"n\d+_q")
_MEMORY_PORTS = {"ADDR": "address", "DATA": "data", "EN": "write"}


class SignalNames:
    """Each name is `entity.signal`. An entity with several copies goes by its instances' labels."""

    def __init__(self, gates: Netlist) -> None:
        self._gates = gates
        self._aliases: dict[Bit, list[tuple[str, str]]] = defaultdict(list)
        for path, bits in gates.nets.items():
            scope, _, signal = path.rpartition(".")
            for bit in bits if not path.startswith("$") else ():
                self._aliases[bit].append((scope, signal))
        self._scopes = {scope for aliases in self._aliases.values() for scope, _ in aliases}
        entities = {
            scope: cell["attributes"]["module"]
            for scope, cell in gates.stores.items()
            if cell["type"] == "$scopeinfo"
        }
        copies = Counter(entities.values())
        self._labels = {scope: name for scope, name in entities.items() if copies[name] == 1}

    def of_net(self, bit: Bit) -> str | None:
        """A register's name in its own block, or a wire's in the outermost block that has it."""
        aliases = self._aliases.get(bit, [])
        homes = {at: self._bits(at, name) for at, name in aliases if _REGISTER.fullmatch(name)}

        def rank(alias: tuple[str, str]) -> tuple[object, ...]:
            scope, signal = alias
            bits = self._bits(scope, signal)
            elsewhere = scope not in homes, bits != homes.get(scope)
            return *elsewhere, len(scope), signal.endswith("_i"), -len(bits), signal

        named = [alias for alias in aliases if not _MADE_UP.fullmatch(alias[1])]
        if not named:
            return self._label(min(homes), "(a variable)") if homes else None
        return self._label(*min(named, key=rank))

    def of_pin(self, pin: Pin) -> str:
        """The register, the memory's port or the top's port that a path starts or ends at."""
        name, port, _ = pin
        if not name:
            return port
        cell = self._gates.stores[name]
        if cell["type"].startswith("$mem"):
            part = "word" if port == "RD_DATA" else _MEMORY_PORTS.get(port[3:], port.lower())
            return self._label(name.rpartition(".")[0], part)
        wires = cell["connections"]
        register = self.of_net((wires.get("Q") or wires["Y"])[0]) or "(a register with no name)"
        return f"{register}'s clear" if port == "R" else register

    def _bits(self, scope: str, signal: str) -> list[Bit]:
        return self._gates.nets[f"{scope}.{signal}".removeprefix(".")]

    def _label(self, scope: str, signal: str) -> str:
        if scope not in self._labels:
            steps = scope.split(".")
            others = [f".{other}" for other in self._scopes if other != scope]
            tails = (".".join(steps[start:]) for start in reversed(range(len(steps))))
            unique = (t for t in tails if not any(other.endswith(f".{t}") for other in others))
            self._labels[scope] = re.sub(r"\bthe_", "", next(unique, scope))
        return f"{self._labels[scope]}.{signal}".removeprefix(".")
