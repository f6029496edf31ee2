"""Walks a block's hierarchy and converts each entity in it once."""

import inspect
import traceback
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

from myhdl.conversion._toVHDLPackage import _package

from flexpuzzles.convert.architecture import SUPPORT_PACKAGE, Architecture, connections
from flexpuzzles.convert.memories import memory_vhdl
from flexpuzzles.convert.model import ConversionError, Entity, Memory, MemoryStyle
from flexpuzzles.convert.source import definition
from flexpuzzles.errors import UserError
from rtl_py.common.entity import WiringError, on_fresh_wires
from rtl_py.common.memory import ram, rom

_SUPPORT_VHDL = (
    f"-- The helper functions that MyHDL supplies with its VHDL.\n\n{_package.strip()}\n"
)


@dataclass
class Design:
    """Converted entities by name, each after those that it holds."""

    entities: dict[str, Entity] = field(default_factory=dict)
    roots: list[str] = field(default_factory=list)

    def hierarchy(self, top: str) -> list[Entity]:
        """`top` and all that it holds, in compile order."""
        if top not in self.entities:
            raise UserError(f"There is no entity '{top}'. Try one of: {', '.join(self.roots)}.")
        below = [e for child in self.entities[top].children for e in self.hierarchy(child)]
        return list({e.name: e for e in [*below, self.entities[top]]}.values())

    def sources(self, top: str, memories: MemoryStyle = "portable") -> dict[str, str]:
        """The text of each file that `top` needs, by file name, in compile order."""
        texts = {f"{SUPPORT_PACKAGE}.vhd": _SUPPORT_VHDL}
        for part in self.hierarchy(top):
            texts[f"{part.name}.vhd"] = (
                memory_vhdl(part.name, part.ports, part.memory, memories)
                if part.memory
                else part.vhdl
            )
        return texts

    def write(self, top: str, folder: Path, memories: MemoryStyle = "portable") -> list[Path]:
        """Write `sources` into a scratch `folder`, and give their paths in compile order."""
        folder.mkdir(parents=True, exist_ok=True)
        sources = self.sources(top, memories)
        for name, text in sources.items():
            (folder / name).write_bytes(text.encode())
        return [folder / name for name in sources]


def convert(roots: Iterable[Callable[[], Any]]) -> Design:
    """Convert the block that each of `roots` builds, and everything inside it."""
    design = Design()
    recipes: dict[str, object] = {}

    def add(block: Any) -> str:
        name = block.entity_name
        ports = tuple(port for port, _ in connections(block))
        recipe = (block.func, ports, block.options)
        if name not in recipes:
            recipes[name] = recipe
            build = partial(on_fresh_wires, block)
            origin = f"{block.func.__module__}.{block.func.__name__}"
            if memory := _memory(block):
                text = memory_vhdl(name, ports, memory, "portable")
                design.entities[name] = Entity(name, ports, text, (), memory, build, origin, True)
            else:
                architecture = Architecture(build()[0])
                text = architecture.vhdl()
                children = tuple(map(add, architecture.children))
                design.entities[name] = Entity(
                    name,
                    ports,
                    text,
                    children,
                    None,
                    build,
                    origin,
                    has_logic=bool(architecture.processes),
                )
        elif recipes[name] != recipe:
            source, function = definition(block.func)
            cause = f"two different entities are named '{name}': pass name=... to one of them"
            raise source.error(function.lineno, cause)
        return name

    with patch("inspect.stack", _bare_stack):
        try:
            design.roots = [add(root()) for root in roots]
        except WiringError as error:
            raise ConversionError(error.file, error.line, error.cause) from None
    return design


def _bare_stack() -> list[inspect.FrameInfo]:
    """MyHDL asks for the stack at every process, and would spend most of its time on its source."""
    frames = traceback.walk_stack(inspect.currentframe())
    return [
        inspect.FrameInfo(frame, frame.f_code.co_filename, line, frame.f_code.co_name, None, None)
        for frame, line in frames
    ][1:]


def _memory(block: Any) -> Memory | None:
    if block.func not in (inspect.unwrap(ram), inspect.unwrap(rom)):
        return None
    signals = {port.name: signal for port, signal in connections(block)}
    options = block.options
    words = tuple(options["words"]) if "words" in options else None
    return Memory(len(signals["address"]), len(signals["q"]), words)
