"""Names: the first few by single steps, then all that three letters give, at full speed."""

from cocotb_tests.models.names_reader import read_names
from cocotb_tests.models.names_rules import brute_force

LETTERS = 3


async def look(player, name):
    screen = read_names(await player.look(name, moving=True))
    for number, word in screen.entries:
        player.say(f"  {number:6,}  {word}")
        assert word == brute_force(LETTERS)[number - 1]
    return screen


async def play(player):
    player.say("The menu, with the alphabet set to three letters")
    await player.press("right", "right", "right")
    screen = await look(player, "menu")
    assert screen.panel.chosen == "START" and "←  3 LETTERS →" in screen.panel.lines

    player.say("Start, and five single steps")
    await player.press("enter", *["right"] * 5)
    screen = await look(player, "steps")
    assert "PAUSED" in screen.panel.lines and screen.count in (5, 6)

    player.say("Full speed: one name on every clock")
    await player.press(*["up"] * 5, "left")
    await player.dut.clock(len(brute_force(LETTERS)))
    screen = await look(player, "end")
    assert "ALL ARE NAMED" in screen.panel.lines and screen.count == len(brute_force(LETTERS))
    player.say(f"The screen says that there are {screen.count:,} names")
