"""Runs VHDL that instantiates Altera's LPM memories, on a model of them."""

import re
from pathlib import Path

from flexpuzzles.testing.simulator import Simulator

LIBRARIES = {"lpm": {"lpm.vhd": Path(__file__).with_suffix(".vhd").read_text()}}
CONSTRAINTS = Path(__file__).parents[2] / "constraints"


def project_simulator(target, ports):
    """The committed project, from just the files that its .qsf names."""
    folder = CONSTRAINTS / target
    settings = (folder / f"{target}.qsf").read_text()

    def named(kind):
        paths = re.findall(rf"(?m)^set_global_assignment -name {kind} (.+)$", settings)
        return {Path(path).name: (folder / path).read_text() for path in paths}

    sources, contents = named("VHDL_FILE"), named("MIF_FILE")
    assert contents and not any("memory_type" in text for text in sources.values())
    return Simulator(target, ports, sources, libraries=LIBRARIES, data=contents, optimise=True)
