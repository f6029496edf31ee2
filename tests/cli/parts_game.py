"""A user's game that shows the board's other parts, and the keys beyond ours."""

from myhdl import always

from rtl_py.common.entity import In, Out, Parts, entity
from rtl_py.plug import Game
from rtl_py.sockets import Digits


@entity
def parts_game(
    clk: In, colour: Out, digits: Digits, switches: In, button2: In, held_a: In, pressed_space: In
) -> Parts:
    """Red while A is held, green while the button is, and blue with switch 1."""

    @always(clk.posedge)
    def show() -> None:
        colour.next[2] = held_a
        colour.next[1] = button2
        colour.next[0] = switches[0]
        digits.digit1.next = switches[8:1]
        if pressed_space:
            digits.digit2.next = digits.digit2 + 1

    return (show,)


GAME = Game("parts", parts_game)
