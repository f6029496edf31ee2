"""Projects for Vivado: the constraints, and a script that makes the project."""

from collections.abc import Sequence

from flexpuzzles.boards.model import Board, Target
from flexpuzzles.boards.top import PS2_LINES


def project(target: Target, sources: Sequence[str]) -> dict[str, str]:
    name = target.name
    script = [
        "# In Vivado, choose Tools > Run Tcl Script and this file, and then Generate Bitstream.",
        "cd [file dirname [file normalize [info script]]]",
        "# A second run keeps the project, and adds any file that is new.",
        "close_project -quiet",
        f"if {{[file exists vivado/{name}.xpr]}} {{",
        f"    open_project vivado/{name}.xpr",
        "} else {",
        f"    create_project {name} vivado -part {target.board.device}",
        "}",
        "set_property target_language VHDL [current_project]",
        *(f"add_files {path}" for path in sources),
        f"add_files -fileset constrs_1 {name}.xdc",
        f"set_property top {name} [current_fileset]",
    ]
    return {f"{name}.tcl": "\n".join(script) + "\n", f"{name}.xdc": _constraints(target.board)}


def _constraints(board: Board) -> str:
    lines = [
        f"set_property -dict {{PACKAGE_PIN {pin} IOSTANDARD {board.io_standard_of(port)}}} "
        f"[get_ports {{{bit}}}]"
        for port, bit, pin in board.locations()
    ]
    lines += [
        *(f"set_property PULLUP true [get_ports {line}]" for line in PS2_LINES),
        "",
        "set_property CFGBVS VCCO [current_design]",
        "set_property CONFIG_VOLTAGE 3.3 [current_design]",
        "",
        f"create_clock -name clk -period {1000 / board.clock_mhz:.3f} [get_ports clk]",
    ]
    if bits := board.divider_bits:
        lines.append(
            "create_generated_clock -name pixel_clk -source [get_ports clk] "
            f"-divide_by {1 << bits} [get_pins {{divider_reg[{bits - 1}]/Q}}]"
        )
    lines += [
        "# The inputs are asynchronous, and nothing outside shares a clock edge with an output.",
        f"set_false_path -from [get_ports {{{board.unclocked_inputs()}}}]",
        "set_false_path -to [all_outputs]",
    ]
    return "\n".join(lines) + "\n"
