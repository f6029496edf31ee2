"""From an entity's VHDL to a shared library: GHDL, then Verilator, then the C++ compiler."""

import logging
import platform
import re
from pathlib import Path

from flexpuzzles.cache import cached
from flexpuzzles.synthesis import netlist
from flexpuzzles.tools import require, run

CPP = Path(__file__).parent / "cpp"

_VERILATOR = (
    "verilator", "--cc", "--prefix", "Netlist", "--Mdir", ".", "--no-timing",
    "--x-assign", "0", "--x-initial", "0", "--default-language", "1364-2005",
    "-O3", "--flatten", "-fno-dfg", "-Wno-fatal", "-Wno-lint", "-Wno-style",
)  # fmt: skip
_COMPILER = (
    "g++", "-std=gnu++17", "-w", "-fPIC", "-pthread", "-fvisibility=hidden", "-DVL_TIME_CONTEXT",
)  # fmt: skip

_log = logging.getLogger(__name__)


def library(entity: str, sources: dict[str, str], driver: Path | None) -> Path:
    """The compiled netlist of `entity`, with circuit.h's functions and those of `driver`."""
    driver_text = driver.read_text(encoding="utf-8") if driver else ""

    def build(scratch: Path) -> Path:
        require("ghdl", "verilator", "g++")
        _log.info("Compiling %s. This happens once, and can take a minute.", entity)
        for name, text in sources.items():
            (scratch / name).write_bytes(text.encode())
        verilog = netlist.verilog_netlist(entity, [scratch / name for name in sources], scratch)
        (scratch / "netlist.v").write_text(_quickened(verilog))
        run([*_VERILATOR, "--top-module", entity, "netlist.v"], scratch)
        (scratch / "ports.h").write_text(_port_list((scratch / "Netlist.h").read_text()))
        (scratch / "driver.cpp").write_text(driver_text, encoding="utf-8")
        # As one translation unit, the headers are read once and the driver's loops can inline.
        parts = [*sorted(p.name for p in scratch.glob("Netlist*.cpp")), "circuit.cpp", "driver.cpp"]
        (scratch / "all.cpp").write_text("".join(f'#include "{part}"\n' for part in parts))
        include = Path(run(["verilator", "--getenv", "VERILATOR_ROOT"], scratch).strip(), "include")
        compiler = [*_COMPILER, f"-I{include}", f"-I{include / 'vltstd'}", "-I."]
        runtime = str(_runtime(compiler, include))
        run([*compiler, f"-I{CPP}", "-O2", "-shared", "all.cpp", runtime, "-o", "all.so"], scratch)
        return scratch / "all.so"

    recipe = [
        Path(__file__),
        Path(netlist.__file__),
        *sorted(CPP.glob("*.h")),
        CPP / "circuit.cpp",
    ]
    inputs = [platform.machine(), *platform.libc_ver(), driver_text, *sources.values()]
    return cached(f"{entity}.so", [*inputs, *(path.read_bytes() for path in recipe)], build)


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
