"""The window's pace and keys, with no display."""

from types import SimpleNamespace

import pygame
import pytest

from flexpuzzles.emulator import CLOCK_HZ, FRAME_CLOCKS, laptop
from flexpuzzles.emulator.pace import Pace
from flexpuzzles.emulator.typing_keys import key_for

SHIFT, CTRL, ALT = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_RALT


class Desk:
    """A machine of a given speed, and the wall clock."""

    def __init__(self, share):
        self.share, self.clocks, self.now = share, 0, 0.0
        self.pace = Pace(self, lambda: self.now)

    def run(self, clocks):
        self.clocks += clocks
        self.now += clocks / CLOCK_HZ / self.share

    def turns(self, seconds):
        end, lengths = self.now + seconds, []
        while self.now < end:
            started = self.now
            spare = self.pace.turn()
            assert self.clocks <= self.now * CLOCK_HZ + 1
            self.now += spare
            lengths.append(self.now - started)
        return lengths


@pytest.mark.parametrize("share", [0.05, 0.9, 1.5, 50])
def test_it_keeps_to_the_boards_speed_and_neither_spins_nor_keeps_a_key_waiting(share):
    desk = Desk(share)
    lengths = desk.turns(2)
    assert desk.clocks / CLOCK_HZ == pytest.approx(2 * min(share, 1), rel=0.01)
    assert len(lengths) < 700 and max(lengths) < FRAME_CLOCKS / CLOCK_HZ


def test_time_that_was_lost_is_not_made_up():
    desk = Desk(50)
    desk.now += 10
    desk.turns(1)
    assert desk.clocks <= CLOCK_HZ + FRAME_CLOCKS * 1.5


@pytest.mark.parametrize(
    ("place", "typed", "mod", "ours", "users"),
    [
        ("8", "8", 0, "8", "8"),
        ("8", "*", SHIFT, "*", "*"),
        ("EQUALS", "+", SHIFT, "+", "+"),
        ("MINUS", "-", 0, "-", "-"),
        ("7", "/", SHIFT, "/", "/"),  # German
        ("2", "é", 0, "2", "2"),  # French
        ("2", "2", SHIFT, "2", "2"),
        ("Q", "A", SHIFT, "a", "a"),
        ("1", "!", SHIFT, None, None),
        ("8", "[", CTRL | ALT, "leftbracket", "leftbracket"),  # AltGr on Windows
        ("KP_8", "", 0, "kp8", "kp8"),
        ("KP_PERIOD", ",", 0, ".", "."),
        ("RETURN", "\r", 0, "enter", "enter"),
        ("UP", "", SHIFT, "up", "up"),
        ("SPACE", " ", 0, "space", "space"),
        ("BACKSPACE", "\b", 0, ".", "backspace"),
        ("DELETE", "\x7f", 0, ".", "delete"),
        ("Z", "\x1a", CTRL, "-", None),
        ("Y", "y", pygame.KMOD_LGUI, "/", None),
        ("C", "\x03", CTRL, None, None),
    ],
)
def test_a_key_goes_by_the_character_that_it_types(place, typed, mod, ours, users):
    scancode, key = getattr(pygame, f"KSCAN_{place}"), ord(place[0].lower())
    event = SimpleNamespace(scancode=scancode, key=key, unicode=typed, mod=mod)
    assert (key_for(event, shortcuts=True), key_for(event, shortcuts=False)) == (ours, users)


def test_the_page_gets_the_same_keys_as_codes():
    ours, users = laptop.table(shortcuts=True), laptop.table(shortcuts=False)
    assert [ours[key] for key in ("arrowup", "*", "backspace", "ctrl+y")] == [
        0xE075,
        0x7C,
        0x71,
        0xE04A,
    ]
    assert (users["backspace"], users[" "], "ctrl+z" in users) == (0x66, 0x29, False)
