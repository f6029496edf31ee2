"""Plays a key script on a core, and keeps what the monitor shows."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from flexpuzzles.emulator import images
from flexpuzzles.emulator.held_keys import HeldKeys
from flexpuzzles.emulator.key_script import BUTTON, Step
from flexpuzzles.emulator.machine import CLOCK_HZ, FRAME_CLOCKS, Frame, Machine
from flexpuzzles.emulator.scan_codes import repeats
from flexpuzzles.errors import UserError

FIRST_PACE_SECONDS = 0.2
MAX_IDLE_SECONDS = 10
MAX_GIF_PICTURES = 1000

_SHOT_FRAMES, _SHOT_MS = 3, 50  # a GIF counts in hundredths of a second, so it cannot show them all
_SETTLING_CLOCKS = 3 * FRAME_CLOCKS
_BUTTON_SECONDS = 0.1  # down, and then up: long enough for a game that waits out the bouncing
_REPEAT_CHECK_CLOCKS = CLOCK_HZ // 1000
_LAST_PICTURE_MS = 1000


def record(core: str, steps: Iterable[Step], out: Path) -> None:
    """Write the last picture as a PNG, or the whole performance as a GIF, by the name of `out`."""
    kind = out.suffix.lower()
    if kind not in (".png", ".gif"):
        raise UserError(f"{out}: the name must end in .png or .gif")
    with images.replacing(out) as file:
        performance = Performance(Machine(core), filming=kind == ".gif")
        performance.play(steps)
        if performance.filming:
            images.write_gif(file, performance.pictures, performance.milliseconds)
        else:
            images.write_png(file, performance.machine.picture)


class Performance:
    """A script being played, in board time. Filming it changes nothing that the core sees."""

    def __init__(self, machine: Machine, *, filming: bool = False) -> None:
        self.machine = machine
        self.filming = filming
        self.pictures: list[Frame] = []
        self.milliseconds: list[int] = []
        self._pace_seconds = FIRST_PACE_SECONDS
        self._held = HeldKeys(machine)
        machine.frame()
        self._next_shot = machine.clocks

    def play(self, steps: Iterable[Step]) -> None:
        self._pass(_SETTLING_CLOCKS)
        for step in steps:
            try:
                self._take(step)
            except UserError as error:
                raise UserError(f"{step.place}: {error}") from None
        self._pass(_SETTLING_CLOCKS)
        self._shoot(_LAST_PICTURE_MS)

    def _take(self, step: Step) -> None:
        match step.action:
            case "press" | "type":
                for _ in range(step.times):
                    for key in step.keys:
                        self._press(key)
                    self._wait(self._pace_seconds)
            case "hold":
                self._hold(step.keys[0], step.seconds)
                self._wait(self._pace_seconds)
            case "keydown" | "keyup":
                self._move(step.keys[0], down=step.action == "keydown")
                self._wait(self._pace_seconds)
            case "switch":
                bit = 1 << step.switch - 1
                self.machine.switches = self.machine.switches & ~bit | bit * step.on
                self._wait(self._pace_seconds)
            case "reset":
                self.machine.reset()
                self._wait(self._pace_seconds)
            case "wait":
                self._wait(step.seconds)
            case "pace":
                self._pace_seconds = step.seconds
            case "idle":
                self._idle()
            case "film":
                self.pictures.clear()
                self.milliseconds.clear()

    def _press(self, key: str) -> None:
        if key == BUTTON:
            self._hold(key, _BUTTON_SECONDS)
            self._wait(_BUTTON_SECONDS)
        else:
            self._held.latest = None
            self.machine.press(key)
            self._pass(0)

    def _move(self, key: str, *, down: bool) -> None:
        if key == BUTTON:
            self.machine.button2 = down
        elif down:
            self._held.down(key, self.machine.clocks / CLOCK_HZ, wait=True)
        else:
            self._held.up(key, wait=True)

    def _hold(self, key: str, seconds: float) -> None:
        if key == BUTTON:
            self._move(key, down=True)
            self._wait(seconds)
            self._move(key, down=False)
            return
        self._held.latest = None
        start, repeated = self.machine.clocks, 0
        self.machine.key_down(key)
        while (held := (self.machine.clocks - start) / CLOCK_HZ) < seconds:
            if repeats(held) > repeated:
                repeated += 1
                self.machine.key_down(key)
            self._wait(0.001)
        self.machine.key_up(key)

    def _idle(self) -> None:
        deadline = self.machine.clocks + MAX_IDLE_SECONDS * CLOCK_HZ
        while self.machine.busy:
            if self.machine.clocks > deadline:
                raise UserError(f"the core is still busy after {MAX_IDLE_SECONDS}s")
            self._pass(FRAME_CLOCKS)

    def _wait(self, seconds: float) -> None:
        self._pass(round(seconds * CLOCK_HZ))

    def _pass(self, clocks: int) -> None:
        end = self.machine.clocks + clocks
        while self._next_shot <= end:
            self._run_to(self._next_shot)
            self._shoot(_SHOT_MS)
            self._next_shot += _SHOT_FRAMES * FRAME_CLOCKS
        self._run_to(end)

    def _run_to(self, end: int) -> None:
        while self._held.latest and end - self.machine.clocks > _REPEAT_CHECK_CLOCKS:
            self.machine.run(_REPEAT_CHECK_CLOCKS)
            self._held.repeat(self.machine.clocks / CLOCK_HZ)
        self.machine.run(end - self.machine.clocks)

    def _shoot(self, milliseconds: int) -> None:
        if not self.filming:
            return
        picture = self.machine.picture
        if self.pictures and np.array_equal(picture, self.pictures[-1]):
            self.milliseconds[-1] += milliseconds
        elif len(self.pictures) == MAX_GIF_PICTURES:
            raise UserError(f"A GIF may have {MAX_GIF_PICTURES:,} pictures. Shorten the script.")
        else:
            self.pictures.append(picture)
            self.milliseconds.append(milliseconds)
