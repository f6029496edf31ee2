"""Keys that are down for a while."""

from flexpuzzles.emulator.machine import Machine
from flexpuzzles.emulator.scan_codes import repeats


class HeldKeys:
    """Tells a machine of keys going down and up. The latest repeats while held, as on a keyboard.

    Times are in seconds, on any one clock.
    """

    def __init__(self, machine: Machine) -> None:
        self.latest: str | None = None
        self._machine = machine
        self._since = 0.0
        self._repeated = 0

    def down(self, key: str, now: float, *, wait: bool = False) -> None:
        self.latest, self._since, self._repeated = key, now, 0
        self._machine.key_down(key, wait=wait)

    def up(self, key: str, *, wait: bool = False) -> None:
        if key == self.latest:
            self.latest = None
        self._machine.key_up(key, wait=wait)

    def repeat(self, now: float) -> None:
        """Repeats never pile up, so that a slow emulator does not overshoot what it shows."""
        if self.latest and (due := repeats(now - self._since)) > self._repeated:
            self._repeated = due
            if not self._machine.keys_waiting:
                self._machine.key_down(self.latest, wait=False)
