"""Someone in front of a core in GHDL: keys in, pixels out."""

import numpy as np

from flexpuzzles.emulator.images import write_png
from flexpuzzles.emulator.scan_codes import break_code, make_code
from flexpuzzles.testing.dut import Dut
from flexpuzzles.testing.keyboard_model import HURRIED_HZ, Keyboard
from flexpuzzles.testing.monitor_model import FRAME_CLOCKS, HEIGHT, LINE_CLOCKS, Monitor
from flexpuzzles.testing.text_reader import read_segments

_SETTLING_CLOCKS = 200  # for the keyboard's filters, and for a game to act on a key


class Player:
    """Keys go by their names in a key script. Set `dut.switches` and `dut.button2` directly."""

    def __init__(self, dut: Dut) -> None:
        self.dut = dut
        self._keyboard = Keyboard(dut, HURRIED_HZ)

    async def press(self, *keys: str) -> None:
        """Press and release each key in turn."""
        for key in keys:
            await self.key_down(key)
            await self.key_up(key)

    async def key_down(self, key: str) -> None:
        await self._send(make_code(key))

    async def key_up(self, key: str) -> None:
        await self._send(break_code(key))

    async def wait(self, frames: int) -> None:
        await self.dut.clock(frames * FRAME_CLOCKS)

    async def look(self, save: str | None = None, *, still: bool = False) -> np.ndarray:
        """The next whole frame: `frame[y, x]` is a colour. `save` names a PNG in `dut.folder`.

        A picture that is `still` is taken from wherever the beam is, which saves the wait.
        """
        if not still:
            await self.dut.clock(max(0, HEIGHT * LINE_CLOCKS - self.dut.now % FRAME_CLOCKS))
        frame = await Monitor(self.dut).still()
        if save:
            with (self.dut.folder / save).open("wb") as file:
                write_png(file, frame)
        return frame

    @property
    def digits(self) -> str:
        """What the two seven-segment digits show, such as "07"."""
        return read_segments(self.dut.digit1) + read_segments(self.dut.digit2)

    async def _send(self, code: bytes) -> None:
        await self.dut.clock(max(0, _SETTLING_CLOCKS - self.dut.now))
        await self._keyboard.send(code)
        await self.dut.clock(_SETTLING_CLOCKS)
