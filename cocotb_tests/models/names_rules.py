"""The names by their definition, to judge the hardware with."""

from functools import cache
from itertools import groupby, product
from string import ascii_uppercase


def is_name(word, longest_run=3):
    return all(len(list(run)) <= longest_run for _, run in groupby(word))


@cache
def brute_force(letters, longest_name=9, longest_run=3):
    """Every word in order, less those that are no names."""
    words = (
        "".join(word)
        for length in range(1, longest_name + 1)
        for word in product(ascii_uppercase[:letters], repeat=length)
    )
    too_long = [letter * (longest_run + 1) for letter in ascii_uppercase[:letters]]
    return [word for word in words if not any(run in word for run in too_long)]


@cache
def _endings(letters, length, run):
    """The ways to add `length` letters to a word that ends in a run of `run`."""
    if run > 3 or length == 0:
        return int(run <= 3)
    return _endings(letters, length - 1, run + 1) + (letters - 1) * _endings(letters, length - 1, 1)


def total(letters, longest_name=9):
    return sum(letters * _endings(letters, length, 1) for length in range(longest_name))


def number_of(name, letters):
    """The place of `name` in the list, from 1, found without listing."""
    alphabet = ascii_uppercase[:letters]
    assert 1 <= len(name) <= 9 and set(name) <= set(alphabet) and is_name(name), name
    number = total(letters, len(name) - 1) + 1
    for at, letter in enumerate(name):
        for earlier in alphabet[: alphabet.index(letter)]:
            start = name[:at] + earlier
            number += _endings(letters, len(name) - at - 1, len(start) - len(start.rstrip(earlier)))
    return number


def spell(word, longest_name=9):
    """The name on the engine's `word` port."""
    codes = f"{word:0{longest_name}x}".rstrip("f")
    return "".join(ascii_uppercase[int(code, 16)] for code in codes)
