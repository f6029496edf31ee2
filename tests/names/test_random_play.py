"""Seeded random keys, beside the model of the rules."""

import random

import pytest

from cocotb_tests.models.names_game import FRAME
from tests.names.player import CORES, Player
from tests.soak import SOAKING

KEYS = 100_000 if SOAKING else 400
LOOK_EVERY = min(100, KEYS // 16)
LONGEST_KEY_CLOCKS = 40_000

ANY_KEY = {
    **{"up": 14, "down": 5, "left": 6, "right": 6, "enter": 4, "kpenter": 1},
    **dict.fromkeys(["1", "3", "0", "kp8", ".", "+", "-", "*", "a", "home"], 0.5),
}


def keep_clear_of_the_end(player, clocks):
    """If the list might end within so many clocks, let it: the model must know the screen."""
    game = player.game
    if game.screen == "watch":
        fastest = LONGEST_KEY_CLOCKS if game.speed >= 6 else 100
        if game.most + game.names_in(clocks)[1] + fastest >= game.total:
            player.finish()


@pytest.mark.soak
@pytest.mark.parametrize("core", CORES)
def test_random_play_agrees_with_the_model(core):
    rng, player = random.Random(3), Player(core)
    screens = set()
    for pressed, key in enumerate(rng.choices(list(ANY_KEY), list(ANY_KEY.values()), k=KEYS), 1):
        if player.game.screen == "start" and rng.random() < 0.05:  # or few lists would ever end
            player.start(rng.randint(2, 4), speed=rng.randint(5, 7))
        keep_clear_of_the_end(player, LONGEST_KEY_CLOCKS)
        screens.add(player.game.screen)
        player.press(key)
        if pressed % LOOK_EVERY == 0:
            keep_clear_of_the_end(player, 2 * FRAME)
            player.look()
    assert screens == {"start", "watch", "menu", "end"}
    while player.game.screen != "start":  # the first menu can be reached from anywhere
        keep_clear_of_the_end(player, LONGEST_KEY_CLOCKS)
        in_menu = player.game.screen == "menu"
        player.press(*["down"] * (2 - player.game.choice) * in_menu, "enter")
    assert player.look().entries == ()
