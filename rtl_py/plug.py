"""What a game is, and how a core connects one."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass

from rtl_py.common.entity import ABSENT, Instance, Wire, WiringError, flat_ports, port_wires
from rtl_py.sockets import Beam, Font, Keys, Ram, Text
from rtl_py.vga.book import Book, Pages, bind

Block = Callable[..., Instance]


@dataclass(frozen=True)
class Game:
    name: str
    block: Block
    """An entity with any of the ports that `plug` offers, and perhaps the option `full`."""
    pages: Callable[[bool], Pages]
    """Its text, given whether the edition is the full one."""
    most_letters: int = 1024
    syllable: int = 1
    """These two are `bind`'s, for its course edition."""

    def book(self) -> Book:
        """The text of its course edition."""
        pages = self.pages(False)
        return bind(self.name, pages, most_letters=self.most_letters, syllable=self.syllable)

    @property
    def page_bits(self) -> int:
        """The width of a page's number in its full edition."""
        return max(self.pages(True), default=0).bit_length()


def plug(
    block: Block,
    clk: Wire,
    reset: Wire,
    beam: Beam,
    keys: Keys,
    text: Text,
    font: Font,
    ram: Ram,
    *,
    colour: Wire,
    busy: Wire,
    leave: Wire = ABSENT,
    full: bool = False,
) -> Instance:
    """Give each port of a game's `block` the wire of that name. It need not ask for them all."""
    offered = {"clk": clk, "reset": reset} | port_wires(beam, keys, text, font)
    offered |= {"colour": colour} | port_wires(ram) | {"busy": busy}
    parameters = inspect.signature(block).parameters
    options = {"full": True} if full and "full" in parameters else {}
    asked = [name for name, p in parameters.items() if p.kind is not p.KEYWORD_ONLY]
    unknown = [
        name
        for name in asked
        if name not in (*offered, "leave") and parameters[name].default is inspect.Parameter.empty
    ]
    if not unknown:
        wires = offered | {"leave": leave}
        return block(**{name: wires[name] for name in asked if name in wires}, **options)
    try:  # a game that has every port, in order, may call them what it likes
        inspect.signature(block).bind(*offered.values())
    except TypeError:
        cause = f"a game has no socket '{unknown[0]}', only {', '.join(offered)} and leave"
        place = block.interface.place if hasattr(block, "interface") else None
        raise WiringError(cause, place) from None
    return block(*offered.values(), **options)


def connects(game: Instance, wire: Wire) -> bool:
    """Whether a game that has been plugged in asked for `wire`."""
    if not isinstance(game, Instance):  # a plain MyHDL block, which takes every socket
        return True
    return any(port.signal is wire for port in flat_ports(game))
