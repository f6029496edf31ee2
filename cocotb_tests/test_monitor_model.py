"""The monitor judges every picture, so it must itself notice a wrong signal."""

import numpy as np
import pytest

from flexpuzzles.testing.monitor_model import rebuild

PICTURE = np.random.default_rng(1).integers(0, 8, (480, 640), np.uint8)


def pins_of_picture():
    y, x = np.divmod(np.arange(525 * 800), 800)
    colour = np.pad(PICTURE, ((0, 45), (0, 160))).ravel()
    return {
        "red": colour >> 2,
        "green": colour >> 1 & 1,
        "blue": colour & 1,
        "hsync": (x < 656) | (x >= 752),
        "vsync": (y < 490) | (y >= 492),
    }


@pytest.mark.parametrize("start", [0, 1, 700, 392_000, 419_999])
def test_it_finds_the_picture_from_any_starting_point(start):
    pins = {name: np.roll(pin, -start) for name, pin in pins_of_picture().items()}
    assert np.array_equal(rebuild(pins), PICTURE)


@pytest.mark.parametrize(
    ("pin", "clock", "complaint"),
    [
        ("blue", 640, "colour during blanking"),
        ("red", 480 * 800, "colour during blanking"),
        ("hsync", 752, "wrong horizontal sync"),
        ("hsync", 100, "526 horizontal sync pulses"),
        ("vsync", 492 * 800, "wrong vertical sync"),
        ("vsync", 100, "2 vertical sync pulses"),
    ],
)
def test_it_refuses_one_wrong_clock(pin, clock, complaint):
    pins = pins_of_picture()
    pins[pin][clock] = not pins[pin][clock]
    with pytest.raises(AssertionError, match=complaint):
        rebuild(pins)
