"""Which PS/2 key one of pygame's key events stands for."""

import pygame

from flexpuzzles.emulator import laptop
from flexpuzzles.emulator.scan_codes import MAKE_CODES

_SDL_NAMES = {
    "enter": "RETURN", "kpenter": "KP_ENTER", "numlock": "NUMLOCKCLEAR", ".": "KP_PERIOD",
    "+": "KP_PLUS", "-": "KP_MINUS", "*": "KP_MULTIPLY", "/": "KP_DIVIDE",
    **{f"kp{digit}": f"KP_{digit}" for digit in range(10)},
}  # fmt: skip
KEY_AT = {getattr(pygame, f"KSCAN_{_SDL_NAMES.get(key, key.upper())}"): key for key in MAKE_CODES}
"""By its place, whatever is printed on it."""


def with_control(event: pygame.event.Event) -> bool:
    """Or a Mac's Command. Windows reports AltGr as Ctrl and Alt."""
    return bool(
        event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
    )


def key_for(event: pygame.event.Event, shortcuts: bool) -> str | None:
    """By the character that it types. The keypad, and keys that type none, go by their place."""
    table = laptop.KEYS | laptop.SHORTCUTS if shortcuts else laptop.KEYS
    at, typed = KEY_AT.get(event.scancode), event.unicode.lower()
    if with_control(event):
        letter = chr(event.key) if event.key < 128 else at  # on a Russian keyboard, its place
        return at if at in ("lctrl", "rctrl") else table.get(f"ctrl+{letter}")
    if at and _SDL_NAMES.get(at, "").startswith("KP_"):
        return at
    if not (typed and typed.isprintable()):
        return table.get(at, at) if at else None
    # A character that no game knows, such as the é on a French keyboard's 2.
    plain = not event.mod & (pygame.KMOD_SHIFT | pygame.KMOD_ALT | pygame.KMOD_MODE)
    return table.get(typed, at if plain else None)
