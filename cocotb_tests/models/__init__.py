"""What the hardware is judged by, in the benches and on the emulator alike.

For each game, `*_rules` is the puzzle itself, `*_game` says what the keys should do, and `*_reader`
reads a picture as a player would. `screen_reader` has what the readers share.
"""
