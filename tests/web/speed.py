"""Measures the page in Chromium: `.venv/bin/python -m tests.web.speed`."""

import shutil
import time

from playwright.sync_api import sync_playwright

from flexpuzzles.web.page import PUBLISHED
from tests.web.visitor import DESKTOP, Visitor

SECONDS = 5
# A core's button, the keys that start a game, and what the panel then says.
GAMES = [
    ("Full edition", "1 1", "sudoku, easy"),
    ("Sudoku", "1", "sudoku, easy"),
    ("Hanoi", "3", "recursive"),
    ("Names", "Enter", "nine billion, names"),
]


def main():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        system = browser.new_browser_cdp_session()

        def cpu_seconds():
            processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
            return sum(each["cpuTime"] for each in processes if each["type"] == "renderer")

        print(f"Chromium {browser.version}: frames a second, and frames a second of the tab's CPU")
        for core, keys, words in GAMES:
            visitor = Visitor(browser.new_context(**DESKTOP), PUBLISHED.as_uri())
            visitor.button(core).click()
            visitor.page.locator("canvas").focus()
            visitor.press(keys)
            visitor.page.get_by_role("status").get_by_text(words, exact=True).wait_for()
            visitor.speed(SECONDS)  # the browser is still optimising
            cpu, wall = cpu_seconds(), time.monotonic()
            frames = visitor.speed(SECONDS) * 59.94
            load = (cpu_seconds() - cpu) / (time.monotonic() - wall)
            print(f"{core:12} {frames:5.1f} {frames / load:6.1f}", flush=True)
            visitor.leave()


if __name__ == "__main__":
    main()
