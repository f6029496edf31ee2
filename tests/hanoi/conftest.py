import pytest

from cocotb_tests.models.hanoi_game import STEPS, Game
from cocotb_tests.models.hanoi_reader import read_hanoi
from flexpuzzles.emulator import FRAME_CLOCKS, Machine
from flexpuzzles.testing.keyboard_model import HURRIED_HZ

TICK_CLOCKS = 513 * 800  # where in a frame the solvers move
KEY_CLOCKS = 20_000  # at most, for a press and a release
SETTLE_CLOCKS = 1000


class Table:
    """The emulated core, and beside it the model that every look is checked against."""

    def __init__(self):
        self.machine = Machine("hanoi_core", memories="garbling", keyboard_hz=HURRIED_HZ)
        self.model = Game()
        self._frames = 0
        self._held = ""
        self.machine.run(SETTLE_CLOCKS)

    def press(self, keys):
        for key in keys.split():
            # The model cannot know which came first if a key and a frame's end are close.
            left = self._next_tick() - self.machine.clocks
            if left < KEY_CLOCKS:
                self.run(left + SETTLE_CLOCKS)
            # Releases take most of the time, so a key comes up only to go down again.
            if key.removeprefix("kp") == self._held.removeprefix("kp") and key not in STEPS:
                self.machine.key_up(self._held)
            self.machine.key_down(key)
            self._held = key
            self.model.press(key)
            self.run(SETTLE_CLOCKS)

    def run(self, clocks):
        self.machine.run(clocks)
        self._catch_up()

    def reset(self, clocks):
        self.machine.reset(clocks)
        self.model = Game()
        self.run(SETTLE_CLOCKS)

    def look(self):
        screen = read_hanoi(self.machine.frame())
        self._catch_up()
        self.model.check(screen)
        return screen

    def start(self, discs, item):
        self.press("right " * ((discs - self.model.discs) % 8) + item)

    def _next_tick(self):
        return self._frames * FRAME_CLOCKS + TICK_CLOCKS

    def _catch_up(self):
        while self._next_tick() <= self.machine.clocks:
            self.model.end_frame(self._frames)
            self._frames += 1


@pytest.fixture
def table():
    table = Table()
    yield table
    assert table.machine.timing_faults == 0
