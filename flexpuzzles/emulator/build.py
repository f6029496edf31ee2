"""From an entity's VHDL to a shared library: GHDL, then Verilator, then the C++ compiler."""

import json
import logging
import platform
import re
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

import rtl_py
from flexpuzzles.cache import cached
from flexpuzzles.emulator.flat import UnknownForm, flatten
from flexpuzzles.emulator.on_change import on_change_verilog
from flexpuzzles.errors import UserError
from flexpuzzles.synthesis import netlist
from flexpuzzles.tools import require, run

if TYPE_CHECKING:
    from flexpuzzles.convert import MemoryStyle

CPP = Path(__file__).parent / "cpp"
_REWRITERS = [CPP.with_name(name) for name in ("flat.py", "on_change.py")]

_VERILATOR = (
    "verilator", "--cc", "--prefix", "Netlist", "--Mdir", ".", "--no-timing",
    "--x-assign", "0", "--x-initial", "0", "--default-language", "1364-2005",
    "-O3", "--flatten", "-fno-dfg", "-Wno-fatal", "-Wno-lint", "-Wno-style",
)  # fmt: skip
_COMPILER = (
    "g++", "-std=gnu++17", "-w", "-fPIC", "-pthread", "-fvisibility=hidden", "-DVL_TIME_CONTEXT",
)  # fmt: skip

_log = logging.getLogger(__name__)


def shipped_sources(entity: str, memories: "MemoryStyle") -> dict[str, str]:
    """The entity's VHDL files. Conversion takes seconds, so it is redone only after an edit."""

    def convert(scratch: Path) -> Path:
        from flexpuzzles.boards.shipped import shipped_design

        _log.info("Converting the design to VHDL.")
        design = shipped_design()
        tops = {top: design.sources(top, memories) for top in design.entities}
        texts = {name: text for sources in tops.values() for name, text in sources.items()}
        lists = {top: list(sources) for top, sources in tops.items()}
        (scratch / "vhdl").write_text(json.dumps([lists, texts]))
        return scratch / "vhdl"

    host = Path(netlist.__file__).parents[1]
    inputs = [
        path.read_bytes()
        for package in (Path(rtl_py.__file__).parent, host / "convert", host / "boards")
        for path in sorted(package.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    ]
    path = cached("vhdl.json", [memories, version("myhdl"), *inputs], convert)
    lists, texts = json.loads(path.read_text())
    if entity not in lists:
        raise UserError(f"There is no entity '{entity}' in the design.")
    return {name: texts[name] for name in lists[entity]}


def library(entity: str, sources: dict[str, str], driver: Path | None) -> Path:
    """The compiled netlist of `entity`, with circuit.h's functions and those of `driver`."""
    driver_text = driver.read_text(encoding="utf-8") if driver else ""

    def build(scratch: Path) -> Path:
        require("ghdl", "verilator", "g++")
        _log.info("Compiling %s. This happens once, and can take a minute.", entity)
        for name, text in sources.items():
            (scratch / name).write_bytes(text.encode())
        verilog = netlist.verilog_netlist(entity, [scratch / name for name in sources], scratch)
        on_change = _on_change(verilog, entity)
        (scratch / "netlist.v").write_text(on_change or _quickened(verilog))
        # That form is one huge process: further optimising only takes long.
        passes, effort = (["-fno-split", "-fno-reorder"], "-O1") if on_change else ([], "-O2")
        run([*_VERILATOR, *passes, "--top-module", entity, "netlist.v"], scratch)
        (scratch / "ports.h").write_text(_port_list((scratch / "Netlist.h").read_text()))
        (scratch / "driver.cpp").write_text(driver_text, encoding="utf-8")
        # As one translation unit, the headers are read once and the driver's loops can inline.
        parts = [*sorted(p.name for p in scratch.glob("Netlist*.cpp")), "circuit.cpp", "driver.cpp"]
        (scratch / "all.cpp").write_text("".join(f'#include "{part}"\n' for part in parts))
        include = Path(run(["verilator", "--getenv", "VERILATOR_ROOT"], scratch).strip(), "include")
        compiler = [*_COMPILER, f"-I{include}", f"-I{include / 'vltstd'}", "-I."]
        runtime = str(_runtime(compiler, include))
        run([*compiler, f"-I{CPP}", effort, "-shared", "all.cpp", runtime, "-o", "all.so"], scratch)
        return scratch / "all.so"

    recipe = [
        *_REWRITERS,
        Path(__file__),
        Path(netlist.__file__),
        *sorted(CPP.glob("*.h")),
        CPP / "circuit.cpp",
    ]
    inputs = [platform.machine(), *platform.libc_ver(), driver_text, *sources.values()]
    return cached(f"{entity}.so", [*inputs, *(path.read_bytes() for path in recipe)], build)


def _on_change(verilog: str, entity: str) -> str | None:
    """A core in on_change.py's form. An engine by itself is never at rest, and would lose by it."""
    with suppress(UnknownForm):
        flat = flatten(verilog, entity)
        if "hsync" in flat.ports:
            return on_change_verilog(flat, entity)
    return None


def _quickened(verilog: str) -> str:
    """The same logic, in a form that Verilator runs nearly twice as fast.

    GHDL gives a first value even to a signal that is only a wire, which stops it from being
    inlined. And a falling edge would cost an evaluation that changes nothing, so here each change
    of `clk` stands for a rising edge.
    """
    verilog = re.sub(r"(// \(isignal\)\n) +initial\n +\w+ <= [^;]+;\n", r"\1", verilog)
    return re.sub(r"@\(posedge clk\b", "@(posedge clk or negedge clk", verilog)


def _port_list(header: str) -> str:
    """A macro call for each port in Verilator's header, which renames those that C++ reserves."""
    ports = re.findall(r"VL_(IN|OUT)\w*\(&?((?:__SYM__)?(\w+)),(\d+),0", header)
    return "".join(
        f'PORT("{name}", {member}, {int(top_bit) + 1}, {int(direction == "IN")})\n'
        for direction, member, name, top_bit in ports
    )


def _runtime(compiler: list[str], include: Path) -> Path:
    """Verilator's own support code. It is the same for every entity, and slow to compile."""
    files = [include / "verilated.cpp", include / "verilated_threads.cpp"]

    def build(scratch: Path) -> Path:
        (scratch / "runtime.cpp").write_text("".join(f'#include "{f.name}"\n' for f in files))
        run([*compiler, "-O1", "-c", "runtime.cpp"], scratch)
        return scratch / "runtime.o"

    versions = [run([tool, "--version"], include) for tool in ("verilator", "g++")]
    return cached("verilated.o", [*versions, *compiler, platform.machine()], build)
