"""Puts a core on a board: checks its ports, brings out the parts that it uses, and adds the top."""

from dataclasses import replace

from flexpuzzles.boards.model import Board, Target
from flexpuzzles.boards.quartus import QUARTUS_NAMES
from flexpuzzles.boards.table import BOARDS
from flexpuzzles.boards.top import RESET_ENTITY, top_entity
from flexpuzzles.convert import Design, Entity, Port, convert
from flexpuzzles.errors import UserError
from rtl_py.common.entity import bit
from rtl_py.common.power_on_reset import power_on_reset

_NEEDED = (
    *(Port(name, "in", None) for name in ("clk", "reset", "ps2_clk", "ps2_data")),
    *(Port(name, "out", None) for name in ("red", "green", "blue", "hsync", "vsync", "visible")),
)
_OPTIONAL = (
    *(Port(name, "out", None) for name in ("busy", "heard", "ps2_clk_pull", "ps2_data_pull")),
    Port("digit1", "out", 7),
    Port("digit2", "out", 7),
    Port("switches", "in", 8),
    Port("button2", "in", None),
)
# Each part that a board may lack: the core's ports for it, and each set of pins that would serve.
_PARTS = {
    "seven-segment digits": (
        {"digit1", "digit2"},
        [{"digit1_n", "digit2_n"}, {"segments_n", "anodes_n"}],
    ),
    "switches": ({"switches"}, [{"switches"}]),
    "second button": ({"button2"}, [{"button2"}, {"button2_n"}]),
}


def on_board(game: Design, board: Board) -> tuple[Design, Target]:
    """A user's game, whose first root is its core, with a top for `board`."""
    core = game.entities[game.roots[0]]
    target = target_for(core, board)
    reset = convert([lambda: power_on_reset(clk=bit(), button=bit(), reset=bit())]).entities
    for name, part in game.entities.items():
        if name.lower() in (target.name.lower(), RESET_ENTITY) and part != reset.get(name):
            raise UserError(f"The board's top needs the name '{name}'. Rename that block.")
        if board.flow == "quartus" and name.lower() in QUARTUS_NAMES:
            raise UserError(f"Quartus has a part of its own named '{name}'. Rename that block.")
    entities = game.entities | reset | {target.name: top_entity(target, core)}
    return replace(game, entities=entities, roots=[*game.roots, target.name]), target


def target_for(core: Entity, board: Board) -> Target:
    """The target, on a board whose `pins` include the spare ones that the core uses."""
    _check_ports(core)
    game, pins = core.name.removesuffix("_core"), dict(board.pins)
    for part, (ports, _) in _PARTS.items():
        if any(port.name in ports for port in core.ports):
            if not (found := _pins_of(part, board)):
                others = ", ".join(other.name for other in BOARDS if _pins_of(part, other))
                raise UserError(
                    f"The {board.title} has no {part}, which {game} uses. Try one of: {others}."
                )
            pins |= found
    return Target(replace(board, pins=pins), game)


def _pins_of(part: str, board: Board) -> dict[str, str]:
    every = {**board.pins, **board.spare_pins}
    ports = next((ports for ports in _PARTS[part][1] if ports <= every.keys()), set())
    return {port: pins for port, pins in every.items() if port in ports}


def _check_ports(core: Entity) -> None:
    known = {port.name: port for port in (*_NEEDED, *_OPTIONAL)}
    for port in core.ports:
        if not (wanted := known.get(port.name)):
            raise UserError(
                f"{core.name} has a port '{port.name}', which no board's top can take. "
                f"A core's ports are: {', '.join(known)}."
            )
        if (port.direction, port.width) != (wanted.direction, wanted.width):
            raise UserError(
                f"The port '{port.name}' of {core.name} is {_shape(port)}, "
                f"and a board's top needs {_shape(wanted)}."
            )
    names = {port.name for port in core.ports}
    needed = [port.name for port in _NEEDED]
    if names & {"ps2_clk_pull", "ps2_data_pull"}:
        needed += ["ps2_clk_pull", "ps2_data_pull"]
    if missing := [name for name in needed if name not in names]:
        raise UserError(f"{core.name} lacks ports that a board's top needs: {', '.join(missing)}.")


def _shape(port: Port) -> str:
    return f"an {port.direction}put of " + (f"bits({port.width})" if port.width else "one bit")
