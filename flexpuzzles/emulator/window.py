"""The window: this computer's keys go to the PS/2 pins, and the VGA pins make the picture."""

import math
import os
import shlex
import shutil
import sys
import time
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "flexpuzzles")

import pygame

from flexpuzzles.emulator import board_parts, images
from flexpuzzles.emulator.held_keys import HeldKeys
from flexpuzzles.emulator.machine import CLOCK_HZ, FRAME_CLOCKS, HEIGHT, WIDTH, Machine
from flexpuzzles.emulator.pace import Pace
from flexpuzzles.emulator.typing_keys import KEY_AT, key_for, with_control
from flexpuzzles.errors import UserError

_FRAME_SECONDS = FRAME_CLOCKS / CLOCK_HZ
_SWITCH_KEYS = [str(index + 1) for index in range(board_parts.SWITCHES)]
_BUTTON = "button2"


def require_display() -> None:
    if not _display_opens():
        python = shlex.quote(sys.executable)
        command = "flexpuzzles" if shutil.which("flexpuzzles") else f"{python} -m flexpuzzles"
        raise UserError(
            "There is no display to open a window on. To save a picture instead, try:\n"
            f"    {command} record sudoku --keys '1 idle' --out sudoku.png"
        )


def _display_opens() -> bool:
    chosen = os.environ.get("SDL_VIDEODRIVER")
    named = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform == "linux" and not (chosen or named):
        return False
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # Left to itself, SDL would rather draw where nobody can see than fail.
    return bool(chosen) or pygame.display.get_driver() not in ("offscreen", "dummy")


def play(
    machine: Machine, name: str, opening: Iterable[Sequence[str]] = (), *, shortcuts: bool = True
) -> None:
    """Show `machine` until the window is closed. First type `opening`, a burst to a frame.

    `shortcuts` are a laptop's keys for erase, undo and redo in the project's own games.
    """
    try:
        _Window(machine, name, shortcuts).run(opening)
    except pygame.error as error:
        raise UserError(f"The window failed: {error}") from None
    finally:
        pygame.quit()


class _Window:
    def __init__(self, machine: Machine, name: str, shortcuts: bool) -> None:
        self._machine, self._name, self._shortcuts = machine, name, shortcuts
        self._keys = HeldKeys(machine)
        self._down: dict[int, str] = {}  # what each key stood for when it went down, by its place
        self._pace = Pace(machine)
        self._titled_at, self._titled_clocks = time.monotonic(), machine.clocks
        self._shown_at = 0.0
        self._shown: object = None
        height = HEIGHT + board_parts.has_parts(machine) * board_parts.STRIP_HEIGHT
        self._canvas = pygame.Surface((WIDTH, height), depth=32)
        self._place = self._canvas.get_rect()
        scale = 2 if pygame.display.get_desktop_sizes()[0][1] > 2.2 * height else 1
        pygame.display.set_caption(name)
        pygame.display.set_mode((WIDTH * scale, height * scale), pygame.RESIZABLE)

    def run(self, opening: Iterable[Sequence[str]]) -> None:
        bursts, quiet_since = deque(opening), self._machine.clocks
        while True:
            spare = self._pace.turn()
            self._show()
            self._show_speed()
            if bursts and self._machine.keys_waiting:
                quiet_since = self._machine.clocks
            elif bursts and self._machine.clocks - quiet_since > FRAME_CLOCKS:
                for key in bursts.popleft():
                    self._machine.key_down(key, wait=False)
                    self._machine.key_up(key, wait=False)
                quiet_since = self._machine.clocks
            pygame.time.wait(math.floor(spare * 1000))
            for event in pygame.event.get():
                if event.type == pygame.QUIT or _is_quit_key(event):
                    return
                if not bursts or event.type != pygame.KEYDOWN:
                    self._handle(event)
            self._keys.repeat(time.monotonic())

    def _handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.KEYUP and (key := self._down.pop(event.scancode, None)):
            if key == _BUTTON:
                board_parts.hold_button(self._machine, False)
            else:
                self._keys.up(key)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            scale = WIDTH / max(1, self._place.width)
            x, y = (pygame.Vector2(event.pos) - self._place.topleft) * scale
            board_parts.click(self._machine, (x, y - HEIGHT))
        elif event.type == pygame.MOUSEBUTTONUP:
            board_parts.hold_button(self._machine, False)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._shown = None

    def _key_down(self, event: pygame.event.Event) -> None:
        at = KEY_AT.get(event.scancode)
        if at == "f5":
            self._machine.reset()
        elif at == "f12":
            self._save_screenshot()
        elif with_control(event) and at in _SWITCH_KEYS:
            board_parts.flip_switch(self._machine, _SWITCH_KEYS.index(at))
        elif with_control(event) and event.key == pygame.K_b:
            self._down[event.scancode] = _BUTTON
            board_parts.hold_button(self._machine, True)
        elif key := key_for(event, self._shortcuts):
            self._down[event.scancode] = key
            self._keys.down(key, time.monotonic())

    def _show(self) -> None:
        """As far as the beam has come, at most once in a frame's time, and only if it is news."""
        if (now := time.monotonic()) - self._shown_at < _FRAME_SECONDS:
            return
        self._shown_at = max(self._shown_at + _FRAME_SECONDS, now - _FRAME_SECONDS)
        pixels, levels = self._machine.screen.tobytes(), board_parts.levels(self._machine)
        if (pixels, levels) == self._shown:
            return
        self._shown = pixels, levels
        picture = pygame.image.frombuffer(pixels, (WIDTH, HEIGHT), "P")
        picture.set_palette(images.PALETTE)
        self._canvas.blit(picture, (0, 0))
        if levels:
            self._canvas.blit(board_parts.strip(self._machine), (0, HEIGHT))
        screen = pygame.display.get_surface()
        assert screen
        self._place = place = self._canvas.get_rect().fit(screen.get_rect())
        # Unless each pixel gets a whole number of the screen's, thin lines come out uneven.
        resize = pygame.transform.smoothscale if place.width % WIDTH else pygame.transform.scale
        screen.fill("black")
        screen.blit(resize(self._canvas, place.size), place)
        pygame.display.flip()

    def _show_speed(self) -> None:
        if (seconds := time.monotonic() - self._titled_at) > 1:
            share = (self._machine.clocks - self._titled_clocks) / seconds / CLOCK_HZ
            self._title(f"{min(share, 1):.0%} of the board's speed | F5 reset, F12 screenshot")

    def _title(self, news: str) -> None:
        self._titled_at, self._titled_clocks = time.monotonic(), self._machine.clocks
        pygame.display.set_caption(f"{self._name} | {news}")

    def _save_screenshot(self) -> None:
        paths = (Path(f"{self._name}-{number}.png") for number in count(1))
        path = next(path for path in paths if not os.path.lexists(path))
        try:
            with images.replacing(path) as file:
                images.write_png(file, self._machine.frame())
            news = f"Saved {path}"
        except UserError as error:  # no reason to lose the game
            news = str(error)
        print(news, file=sys.stderr)
        self._title(news)


def _is_quit_key(event: pygame.event.Event) -> bool:
    return event.type == pygame.KEYDOWN and event.key == pygame.K_q and with_control(event)
