"""Projects for Quartus."""

from collections.abc import Sequence

from flexpuzzles.boards.model import FLEX_10K, Board, Target

# Its primitives and built-in functions, which it may take in place of an entity of the same name.
QUARTUS_NAMES = """
    busmux carry carry_sum cascade clklock constant csdpram csfifo dcfifo dff dffe dffea dffeas
    divide dlatch exp global jkff jkffe latch lcell mux opndrn param row_global scfifo soft
    srff srffe tff tffe title tri wire
""".split()


def project(target: Target, sources: Sequence[str]) -> dict[str, str]:
    name, board = target.name, target.board
    flex = board.family == FLEX_10K
    version = "9.0" if flex else "13.0"
    groups = [
        [
            _setting("FAMILY", board.family),
            _setting("DEVICE", board.device),
            _setting("TOP_LEVEL_ENTITY", name),
        ],
        [_setting("MIF_FILE" if path.endswith(".mif") else "VHDL_FILE", path) for path in sources],
        [
            "# Unused pins would otherwise drive ground, and the board has other parts on them.",
            _setting("RESERVE_ALL_UNUSED_PINS", "AS INPUT TRI-STATED"),
            "# Many registers have no reset, and rely on their first value.",
            _setting("ALLOW_POWER_UP_DONT_CARE", "OFF"),
        ],
        _flex_settings(board) if flex else _cyclone_settings(name),
        [f"set_location_assignment PIN_{pin} -to {bit}" for _, bit, pin in board.locations()],
        [
            f'set_instance_assignment -name IO_STANDARD "{standard}" -to {bit}'
            for port, bit, _ in board.locations()
            if (standard := board.io_standard_of(port))
        ],
    ]
    files = {
        f"{name}.qpf": (
            f'QUARTUS_VERSION = "{version}"\n'
            'DATE = "00:00:00  January 01, 2010"\n\n'  # fixed, so that every run gives these bytes
            f'PROJECT_REVISION = "{name}"\n'
        ),
        f"{name}.qsf": "\n\n".join("\n".join(group) for group in groups if group) + "\n",
    }
    return files if flex else files | {f"{name}.sdc": _timing(board)}


def _setting(name: str, value: str) -> str:
    quoted = f'"{value}"' if " " in value else value
    return f"set_global_assignment -name {name} {quoted}"


def _flex_settings(board: Board) -> list[str]:
    return [
        _setting("FMAX_REQUIREMENT", f"{board.clock_mhz:g} MHz"),
        "# Built for area, the logic would be about twice as deep.",
        _setting("FLEX10K_OPTIMIZATION_TECHNIQUE", "SPEED"),
        "# Some asynchronous clears fire during play, so they must be timed too.",
        _setting("ENABLE_RECOVERY_REMOVAL_ANALYSIS", "ON"),
        "# The LPM memories need the EABs: no other logic may be moved into one.",
        _setting("AUTO_ROM_RECOGNITION", "OFF"),
        _setting("AUTO_RAM_RECOGNITION", "OFF"),
        _setting("AUTO_SHIFT_REGISTER_RECOGNITION", "OFF"),
    ]


def _cyclone_settings(name: str) -> list[str]:
    return [
        _setting("SDC_FILE", f"{name}.sdc"),
        _setting("PROJECT_OUTPUT_DIRECTORY", "output_files"),
        "# The memories are small, and belong in block RAM all the same.",
        _setting("ALLOW_ANY_RAM_SIZE_FOR_RECOGNITION", "ON"),
        _setting("ALLOW_ANY_ROM_SIZE_FOR_RECOGNITION", "ON"),
    ]


def _timing(board: Board) -> str:
    lines = [f"create_clock -name clk -period {1000 / board.clock_mhz:.3f} [get_ports clk]"]
    if bits := board.divider_bits:
        lines.append(
            "create_generated_clock -name pixel_clk -source [get_ports clk] "
            f"-divide_by {1 << bits} [get_registers {{divider[{bits - 1}]}}]"
        )
    if board.family != "Cyclone II":  # where it draws a warning
        lines.append("derive_clock_uncertainty")
    lines += [
        "# The inputs are asynchronous, and nothing outside shares a clock edge with an output.",
        f"set_false_path -from [get_ports {{{board.unclocked_inputs()}}}]",
        "set_false_path -to [all_outputs]",
    ]
    return "\n".join(lines) + "\n"
