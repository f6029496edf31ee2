"""For a game with no scenario of its own: its first picture, and the one after a few keys."""

KEYS = ("right", "down", "enter")


async def play(player):
    player.say("The picture at power-on")
    first = await player.look("start", moving=True)
    assert first.min() != first.max(), "the whole screen is one colour"

    player.say(f"The keys {', '.join(KEYS)}")
    await player.press(*KEYS)
    await player.wait_while_busy()
    changed = (await player.look("keys", moving=True) != first).sum()
    player.say(f"{changed:,} pixels have changed")
