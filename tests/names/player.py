"""Watches Names on a core's netlist beside the model. Every look compares the whole screen."""

from itertools import pairwise
from string import ascii_uppercase

from cocotb_tests.models.names_game import FRAME, Game
from cocotb_tests.models.names_reader import read_names
from cocotb_tests.models.names_rules import number_of
from cocotb_tests.models.screen_reader import read_panel
from flexpuzzles.emulator import Machine

CORES = ["names_core", "puzzles_core"]
QUICK_KEYBOARD_HZ = 80_000


class Player:
    def __init__(self, core="names_core"):
        self.machine = Machine(core, memories="garbling", keyboard_hz=QUICK_KEYBOARD_HZ)
        self.full = core == "puzzles_core"
        self.arrive()

    def arrive(self):
        """Go from a reset, or from the launcher, to the first menu of Names."""
        self.game = Game(self.full)
        if self.full:
            self.machine.press("3")

    def press(self, *keys):
        for key in keys:
            start = self.machine.clocks
            self.machine.press(key)
            self.game.press(key, self.machine.clocks - start)
            if self.game.screen == "launcher":
                assert read_panel(self.machine.frame()).title == "FLEXPUZZLES"
                self.arrive()

    def wait(self, clocks):
        self.machine.run(clocks)
        self.game.wait(clocks)

    def start(self, letters, speed=2):
        """From the first menu."""
        while self.game.letters != letters:
            self.press("right")
        self.press("enter", *["up"] * (speed - 2), *["down"] * (2 - speed))

    def finish(self):
        """Go at full speed to the end. These keys do no harm if it comes sooner."""
        self.press(*["up"] * 6, *["left"] * self.game.paused)
        self.wait(max(0, self.game.total - self.game.least) + 100)
        assert self.game.screen == "end"

    def look(self):
        """The screen, once it has been found to agree with the model."""
        game, start = self.game, self.machine.clocks
        screen = read_names(self.machine.frame())
        most = game.most + game.names_in(self.machine.clocks - start)[1]
        assert screen.panel.lines == game.lines
        assert screen.panel.chosen == (game.items[game.choice] if game.items else None)
        assert game.least <= screen.count <= most
        assert all(number == number_of(name, game.letters) for number, name in screen.entries)
        assert all(older[0] < newer[0] for older, newer in pairwise(screen.entries))
        assert bool(screen.story) == (game.screen == "start")
        progress = ("", "", "")
        if screen.entries:
            alphabet, name = ascii_uppercase[: game.letters], screen.names[-1]
            progress = (
                alphabet,
                alphabet[: alphabet.index(name[0]) + 1],
                f"LENGTH {len(name)} OF 9",
            )
        assert (screen.alphabet, screen.reached, screen.length) == progress
        assert self.machine.timing_faults == 0
        game.least, game.most = screen.count, screen.count + game.names_in(FRAME)[1]
        return screen
