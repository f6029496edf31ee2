"""One elaborated MyHDL block, written as one VHDL entity."""

import inspect
from collections import Counter
from typing import Any

from myhdl import ConversionError as MyhdlError
from myhdl import EnumItemType, SignalType
from myhdl._block import _Block
from myhdl._enum import EnumType
from myhdl._extractHierarchy import _makeMemInfo
from myhdl._ShadowSignal import _SliceSignal
from myhdl._Signal import _isListOfSigs

from flexpuzzles.convert import layout
from flexpuzzles.convert.checks import check_process
from flexpuzzles.convert.model import ConversionError, Port
from flexpuzzles.convert.names import Scope
from flexpuzzles.convert.options import settle_options
from flexpuzzles.convert.processes import Declarations, process_vhdl
from flexpuzzles.convert.source import bound_at, definition
from rtl_py.common.entity import Bundle, flat_ports, wire_names

LIBRARIES = "library ieee;\nuse ieee.std_logic_1164.all;\nuse ieee.numeric_std.all;"
SUPPORT_PACKAGE = "pck_myhdl_011"


def connections(block: Any) -> list[tuple[Port, Any]]:
    """The block's ports, each with the signal that is connected to it."""
    found = []
    for port in flat_ports(block):
        if (signal := port.signal) is not None:
            if not isinstance(signal, SignalType) or isinstance(signal._init, EnumItemType):
                cause = f"the port '{port.name}' needs a bit or a vector"
                raise ConversionError(port.file, port.line, cause)
            width = None if signal._type is bool else len(signal)
            found.append((Port(port.name, port.direction, width, port.comment), signal))
    return found


def preamble(block: Any) -> str:
    """The comment that opens the block's file."""
    origin = block.func.__module__.replace(".", "/")
    doc = inspect.getdoc(block.func) or ""
    return layout.comment(
        f"{doc}\n\nGenerated from {origin}.py by `make vhdl`: do not edit.".strip()
    )


class Architecture:
    """Names every signal of `block`, which must be freshly elaborated, and writes its VHDL."""

    def __init__(self, block: Any) -> None:
        self.block = block
        self.source, self.function = definition(block.func)
        self.lines = bound_at(self.function) | {p.name: p.line for p in flat_ports(block)}
        self.scope = Scope()
        self.ports = connections(block)
        self.children = [part for part in block.subs if isinstance(part, _Block)]
        self.processes = [part for part in block.subs if not isinstance(part, _Block)]
        self.read: set[int] = set()
        self.driven: set[int] = set()
        self.registers: set[int] = set()
        self.types: dict[str, Any] = {}
        self.signals: dict[str, Any] = {}
        self.output_copies: list[str] = []

    def vhdl(self) -> str:
        name = self.block.entity_name
        self.claim(name, "entity", Scope())
        self.trace_signals()
        self.name_everything()
        needs = Declarations(self.scope)
        statements = [self.statement(part, needs) for part in self.block.subs]
        for variable, source, line in needs.variables:  # last, once all outer names are known
            self.scope.inner().claim(variable, "variable", source, line)
        constants = _by_family(needs.constants)
        declarations = [
            "\n".join(f"constant {key} : integer := {value};" for key, value in constants),
            *(f"type {key} is ({', '.join(kind._names)});" for key, kind in self.types.items()),
            "\n".join(layout.with_comments([self.declare(*item) for item in self.signals.items()])),
            *(text for _, text in needs.functions.values()),
        ]
        parts = [
            preamble(self.block),
            LIBRARIES + (f"\nuse work.{SUPPORT_PACKAGE}.all;" if self.processes else ""),
            layout.entity_declaration(name, [port for port, _ in self.ports]),
            f"architecture rtl of {name} is",
            layout.paragraphs(declarations),
            "begin",
            layout.paragraphs([*statements, "\n".join(self.output_copies)]),
            "end architecture rtl;\n",
        ]
        return "\n\n".join(filter(None, parts))

    def claim(self, name: str, kind: str, scope: Scope | None = None, line: int = 0) -> None:
        line = line or self.lines.get(name, self.function.lineno)
        (scope or self.scope).claim(name, kind, self.source, line)

    def trace_signals(self) -> None:
        """Find which signals are read, which are driven, and which are registers."""
        for process in self.processes:
            check_process(process.func)
            settle_options(process)
            self.read |= {id(_whole(process.symdict[name])) for name in process.inputs}
            if getattr(process, "reset", None) is not None:
                self.read.add(id(process.reset))
            edges = [edge for edge in process.senslist if not isinstance(edge, SignalType)]
            self.read |= {id(edge.sig) for edge in edges}
            outputs = {id(process.symdict[name]) for name in process.outputs}
            self.driven |= outputs
            self.registers |= outputs if edges else set()
        for child in self.children:
            if not hasattr(child, "entity_name"):
                cause = f"'{child.func.__name__}' needs @entity in place of @block"
                raise self.source.error(self.function.lineno, cause)
            for port, signal in connections(child):
                (self.read if port.direction == "in" else self.driven).add(id(_whole(signal)))

    def name_everything(self) -> None:
        local: dict[str, Any] = {}
        for part in self.block.subs:
            local |= {k: v for k, v in part.callinfo.symdict.items() if k in self.lines}
        local = dict(sorted(local.items(), key=lambda item: self.lines[item[0]]))
        for port, signal in self.ports:
            self.claim(port.name, "port")
            signal._name = port.name
            if (port.direction == "out") != (id(signal) in self.driven):
                fault = "is never driven" if port.direction == "out" else "is driven from inside"
                raise self.source.error(self.lines[port.name], f"the port '{port.name}' {fault}")
        for process in self.processes:
            line = definition(process.func)[1].lineno
            self.claim(process.func.__name__, "process", line=line)
        for name, value in local.items():
            wires = [value, *value] if _isListOfSigs(value) else [value]
            used = any(id(wire) in self.read | self.driven for wire in wires)
            if used and getattr(wires[-1], "_name", None) is None:
                self.name_signal(name, value)
        for variable, value in list(local.items()):
            for name, wire in (
                wire_names(value, variable).items() if isinstance(value, Bundle) else ()
            ):
                if isinstance(wire, _SliceSignal):
                    local[f"{variable}.{name}"] = wire
                elif id(wire) in self.read | self.driven and wire._name is None:  # type: ignore
                    name = self.scope.invent(name)
                    self.signals[name], wire._name = wire, name  # type: ignore
        for name, value in local.items():
            if isinstance(value, _SliceSignal):
                value._name = _actual(value)
            elif name in self.signals and isinstance(getattr(value, "_init", 0), EnumItemType):
                self.name_type(name, value._init._type)
        for port, signal in self.ports:
            if port.direction == "out" and id(signal) in self.read | self.registers:
                signal._name = self.scope.invent(f"{port.name}_i")
                self.signals[signal._name] = signal
                self.output_copies.append(f"{port.name} <= {signal._name};")

    def name_signal(self, name: str, value: Any) -> None:
        if _isListOfSigs(value) and len(set(map(len, value))) > 1:
            for index, element in enumerate(value):
                self.name_signal(f"{name}_{index}", element)
            return
        self.claim(name, "signal")
        self.signals[name] = value
        if _isListOfSigs(value):
            _makeMemInfo(value).name = name
            for index, element in enumerate(value):
                element._name = f"{name}({index})"
        else:
            value._name = name

    def type_of(self, signal: Any) -> str:
        if isinstance(signal._init, EnumItemType):
            return next(name for name, kind in self.types.items() if kind is signal._init._type)
        return "std_logic" if signal._type is bool else f"unsigned({len(signal) - 1} downto 0)"

    def name_type(self, signal_name: str, kind: EnumType) -> None:
        if any(kind is known for known in self.types.values()):
            return
        name = self.scope.invent(f"{signal_name}_type")
        self.types[name] = kind
        for member in kind._names:
            self.claim(member, "state", line=self.lines[signal_name])

    def declare(self, name: str, value: Any) -> tuple[str, str]:
        remark = self.source.beside(self.lines[name]) if name in self.lines else ""
        if _isListOfSigs(value):
            kind = self.scope.invent(f"{name}_type")
            starts = [_literal(element) for element in value]
            start = f"others => {starts[0]}" if len(set(starts)) == 1 else ", ".join(starts)
            return (
                f"type {kind} is array (0 to {len(value) - 1}) of {self.type_of(value[0])};\n"
                f"signal {name} : {kind} := ({start});"
            ), remark
        return f"signal {name} : {self.type_of(value)} := {_literal(value)};", remark

    def statement(self, part: Any, needs: Declarations) -> str:
        if isinstance(part, _Block):
            wiring = {
                port.name: _actual(signal)
                or ("open" if port.direction == "out" else _literal(signal))
                for port, signal in connections(part)
            }
            label = self.scope.invent(f"the_{part.entity_name}")
            return layout.instantiation(label, part.entity_name, wiring)
        try:
            return process_vhdl(part, needs)
        except MyhdlError as error:
            line = definition(part.func)[1].lineno
            raise self.source.error(line, " ".join(str(error).split())) from None


def _by_family(constants: dict[str, int]) -> list[tuple[str, int]]:
    """Constants that share their first word, or else their last, stand together by value."""
    firsts = Counter(name.split("_")[0] for name in constants)

    def place(item: tuple[str, int]) -> tuple[str, int, str]:
        words = item[0].split("_")
        return words[0] if firsts[words[0]] > 1 else words[-1], item[1], item[0]

    return sorted(constants.items(), key=place)


def _whole(signal: Any) -> Any:
    return _whole(signal._sig) if isinstance(signal, _SliceSignal) else signal


def _actual(signal: Any) -> str | None:
    if not isinstance(signal, _SliceSignal):
        return signal._name
    if signal._right is None:
        return f"{_actual(signal._sig)}({signal._left})"
    return f"{_actual(signal._sig)}({signal._left - 1} downto {signal._right})"


def _literal(signal: Any) -> str:
    if isinstance(signal._init, EnumItemType):
        return str(signal._init)
    if signal._type is bool:
        return f"'{int(signal._init)}'"
    return f'"{int(signal._init):0{len(signal)}b}"' if signal._init else "(others => '0')"
