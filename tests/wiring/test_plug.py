"""A core takes a game that asks for few sockets, and one written with 21 flat ports."""

import pytest

from flexpuzzles.convert import ConversionError, convert
from rtl_py.catalog import root
from rtl_py.cores import course_core
from rtl_py.vga.book import bind

DIRECTIONS = "In In In In In In In Out Out In In Out Out Out In Out Out Out Out In Out".split()


def core_of(game):
    recipe = root(course_core, name="core", game=game, book=bind("own", {0: ["HI"]}))
    return convert([recipe]).entities["core"]


def test_a_game_that_only_paints_gets_no_ram(run):
    names = run(
        """
        @entity
        def stripes(beam: Annotated[Beam, only("x")], colour: Out):
            @always_comb
            def paint():
                colour.next = beam.x[6:3]

            return (paint,)
        """
    )
    assert set(core_of(names["stripes"]).children) == {"own_console", "stripes"}


def test_a_game_with_every_port_in_order_may_name_them_as_it_likes(run):
    ports = ", ".join(f"p{at}: {direction}" for at, direction in enumerate(DIRECTIONS))
    drives = "; ".join(f"p{at}.next = 0" for at, way in enumerate(DIRECTIONS) if way == "Out")
    names = run(
        f"""
        @entity
        def flat({ports}):
            @always(p0.posedge)
            def rest():
                {drives}

            return (rest,)
        """
    )
    core = core_of(names["flat"])
    vhdl = " ".join(core.vhdl.split())
    assert "game_ram" in core.children
    assert "p2 => x," in vhdl and "p15 => colour," in vhdl and "p19 => ram_q," in vhdl


def test_a_socket_that_does_not_exist_is_refused_in_the_games_file(run):
    game = run("@entity\ndef odd(color: Out): return ()")["odd"]
    with pytest.raises(ConversionError, match=r"design\.py:\d+: .*no socket 'color'"):
        core_of(game)
