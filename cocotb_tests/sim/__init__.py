"""`make sim`: a game played on the generated VHDL in GHDL, by keys in and pixels out.

It takes any game of `rtl_py/games.py`. A module of the game's name in `games/`, with
`async def play(player)`, is its scenario. A game with none gets `tour.py`. A scenario's `CORE`
may name another entity than the game's own core.
"""
