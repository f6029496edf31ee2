"""Replays the inputs that the VHDL saw through MyHDL's simulator and through the netlist.

Both MyHDL's converter and GHDL's synthesis can go wrong without a word, and the size estimate and
the emulator rest on the netlist. So all three must give the same outputs on every clock.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Template
from typing import Any

import numpy as np
from filelock import FileLock
from myhdl import Signal, Simulation, delay

from flexpuzzles.convert import Entity, Port
from flexpuzzles.synthesis.netlist import verilog_netlist
from flexpuzzles.testing.harness import Trace, data_ports, read_trace, width_of
from flexpuzzles.tools import run


def require_equivalence(entity: Entity, files: Sequence[Path], folder: Path) -> None:
    """Check the trace in `folder`. `files` are the entity's VHDL, in compile order."""
    trace = read_trace(folder / "trace.txt", data_ports(entity.ports))
    for who, outputs in (
        ("MyHDL's simulator", _through_myhdl(entity, trace)),
        ("the netlist", _through_netlist(entity, files, trace, folder)),
    ):
        if difference := _first_difference(trace, outputs):
            clock, name = difference
            values = ", ".join(f"{port}={column[clock]}" for port, column in trace.items())
            raise AssertionError(
                f"{entity.name}: after {clock} clocks, {name} is {outputs[name][clock]} in {who} "
                f"and {trace[name][clock]} in the VHDL, where {values}"
            )


def _first_difference(trace: Trace, outputs: Trace) -> tuple[int, str] | None:
    differences = []
    for name, column in outputs.items():
        assert len(column) == len(trace[name]) > 0, f"the replay of {name} is not whole"
        differences += [(clock, name) for clock in np.flatnonzero(column != trace[name])[:1]]
    return min(differences, default=None)


def _ports(entity: Entity, direction: str) -> list[Port]:
    return [port for port in data_ports(entity.ports) if port.direction == direction]


def _through_myhdl(entity: Entity, trace: Trace) -> Trace:
    assert entity.build, f"{entity.name} is not from MyHDL"
    block, signals = entity.build()
    clk = signals.get("clk", Signal(False))
    inputs = [(signals[port.name], trace[port.name].tolist()) for port in _ports(entity, "in")]
    outputs: dict[str, list[int]] = {port.name: [] for port in _ports(entity, "out")}
    clocks = len(next(iter(trace.values())))

    def replay() -> Iterator[Any]:
        half_period = delay(1)
        for clock in range(clocks):
            clk.next = False
            for signal, column in inputs:
                if clock == 0 or column[clock] != column[clock - 1]:
                    signal.next = column[clock]
            yield half_period
            for name, column in outputs.items():
                column.append(int(signals[name]))
            clk.next = True
            yield half_period

    simulation = Simulation(block, replay())
    try:
        simulation.run(2 * clocks, quiet=1)
    finally:
        simulation.quit()
    return {name: np.array(column, trace[name].dtype) for name, column in outputs.items()}


def _through_netlist(entity: Entity, files: Sequence[Path], trace: Trace, folder: Path) -> Trace:
    inputs = _ports(entity, "in")
    width = sum(map(width_of, inputs))
    rows = (folder / "trace.txt").read_text().splitlines()
    spans, at = [], 0
    for port in data_ports(entity.ports):
        if port.direction == "in":
            spans.append(slice(at, at + width_of(port)))
        at += width_of(port)
    stimulus = "".join(f"0{''.join(row[span] for span in spans)}\n" for row in rows)
    (folder / "stimulus.txt").write_text(stimulus)
    run(["vvp", "-n", str(_compile_netlist(entity, files, width))], folder)
    return read_trace(folder / "netlist.txt", _ports(entity, "out"))


def _compile_netlist(entity: Entity, files: Sequence[Path], input_bits: int) -> Path:
    folder = files[0].parent
    ports = data_ports(entity.ports)
    bench = Template(Path(__file__).with_name("replay.v").read_text()).substitute(
        name=entity.name,
        input_bits=input_bits,
        wires="\n".join(f"    wire [{width_of(p) - 1}:0] port_{p.name};" for p in ports),
        inputs=", ".join(["unused", *(f"port_{p.name}" for p in _ports(entity, "in"))]),
        outputs=", ".join(f"port_{p.name}" for p in _ports(entity, "out")),
        connections=", ".join(f".{p.name}(port_{p.name})" for p in entity.ports),
    )
    with FileLock(folder / "lock"):
        (folder / "synthesis").mkdir(exist_ok=True)
        text = _for_icarus(verilog_netlist(entity.name, files, folder / "synthesis")) + bench
        source, compiled = folder / "replay.v", folder / "replay.vvp"
        if not (compiled.exists() and source.read_text() == text):
            compiled.unlink(missing_ok=True)
            source.write_text(text)
            run(["iverilog", "-g2012", "-s", "replay", "-o", compiled.name, source.name], folder)
    return compiled


def _for_icarus(netlist: str) -> str:
    """Make the netlist start as its VHDL does, in a simulator that knows X.

    GHDL gives a plain wire both a driver and an initial value, which race. And it leaves out the
    initial value of a register that has a reset: MyHDL makes that the same as the reset value.
    """
    wire = r"always @\*\s+(\S+\s* = [^;]+;) // \(isignal\)\s+initial\s+[^;]+;"
    register = r"always @\(posedge \S+ or posedge \S+\)\s+if \(\S+\)\s+(\w+ <= \d+'[^;]+;)"
    return re.sub(register, r"initial \1\n  \g<0>", re.sub(wire, r"assign \1", netlist))
