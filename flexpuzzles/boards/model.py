"""What the project needs to know of a board."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from flexpuzzles.errors import UserError

FLEX_10K = "FLEX10K"
VGA_MHZ = 25.175


class BoardError(UserError, ValueError):
    """A mistake in a board's entry."""

    def __init__(self, board: "Board", fault: str) -> None:
        super().__init__(f"The board '{board.name}' {fault}.")


@dataclass(frozen=True)
class Budget:
    """The most that a design may take by the estimate, which leaves room for its error."""

    logic_elements: int
    eabs: int
    lut_levels: int


@dataclass(frozen=True)
class Chip:
    """What a FLEX 10K holds, and its mean delays in Quartus's reports: see docs/size.md."""

    logic_elements: int
    eabs: int
    lut_ns: float
    wire_ns: float
    register_ns: float

    def mhz(self, lut_levels: int) -> float:
        """The estimated highest clock rate, with a wire before each LUT."""
        return 1000 / (self.register_ns + lut_levels * (self.wire_ns + self.lut_ns))


@dataclass(frozen=True)
class Board:
    """One entry in the table of boards.

    `pins` names the ports of the top entity, out of those that top.py knows, each with its pins,
    least significant first. A name that ends in `_n` is active low. `spare_pins` become ports only
    for a game that uses them.
    """

    name: str
    title: str
    flow: Literal["quartus", "vivado", "icestorm"]
    tool: str  # for the user: which program, and which versions of it
    family: str
    device: str
    clock_mhz: float
    pins: Mapping[str, str]
    io_standard: str = ""
    other_io_standards: Mapping[str, str] = field(default_factory=dict)  # by port
    games: tuple[str, ...] = ("puzzles",)
    budget: Budget | None = None
    chip: Chip | None = None
    spare_pins: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if abs(self.pixel_mhz / VGA_MHZ - 1) > 0.01:
            raise BoardError(
                self,
                f"has a {self.clock_mhz:g} MHz clock that it cannot use: it cannot be halved down "
                f"to within 1% of the {VGA_MHZ} MHz that VGA needs",
            )

    @property
    def divider_bits(self) -> int:
        """How many times the oscillator is halved to give the pixel clock."""
        return (round(self.clock_mhz / VGA_MHZ) or 1).bit_length() - 1

    @property
    def pixel_mhz(self) -> float:
        return self.clock_mhz / (1 << self.divider_bits)

    def locations(self) -> list[tuple[str, str, str]]:
        """For each pin: its port, that port's bit as a vendor's tool writes it, and the pin."""
        return [
            (port, f"{port}[{index}]" if len(pins.split()) > 1 else port, pin)
            for port, pins in self.pins.items()
            for index, pin in enumerate(pins.split())
        ]

    def unclocked_inputs(self) -> str:
        """The inputs other than the clock, as patterns for a timing constraint."""
        return "button* ps2_*" + (" switches*" if "switches" in self.pins else "")

    def io_standard_of(self, port: str) -> str:
        return self.other_io_standards.get(port, self.io_standard)


@dataclass(frozen=True)
class Target:
    """One game on one board. Its name is that of its top entity and of its project."""

    board: Board
    game: str

    @property
    def name(self) -> str:
        return f"{self.board.name}_{self.game}"

    @property
    def core(self) -> str:
        return f"{self.game}_core"
