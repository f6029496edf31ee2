"""The puzzle itself, to judge the hardware by.

A position is its name: a letter for each disc, smallest first. A move is (disc, source, target),
and disc 1 is the smallest.
"""

from collections import deque
from functools import cache
from itertools import permutations

PEGS = "ABC"


def top(position, peg):
    """The disc on top of a peg, or None."""
    return position.find(peg) + 1 or None


def legal_moves(position):
    return [
        (disc, source, target)
        for source, target in permutations(PEGS, 2)
        if (disc := top(position, source)) and target not in position[:disc]
    ]


def after(position, move):
    assert move in legal_moves(position), f"{move} is illegal in {position}"
    disc, _, target = move
    return position[: disc - 1] + target + position[disc:]


def positions_along(discs, moves):
    """Every position from the tower on A onwards. Fails on an illegal move."""
    positions = ["A" * discs]
    for move in moves:
        positions.append(after(positions[-1], move))
    return positions


@cache
def distances(discs):
    """How far each position is from the tower on C, by breadth-first search."""
    found = {"C" * discs: 0}
    queue = deque(found)
    while queue:
        position = queue.popleft()
        for neighbour in (after(position, move) for move in legal_moves(position)):
            if neighbour not in found:
                found[neighbour] = found[position] + 1
                queue.append(neighbour)
    return found


def best_move(position):
    """The one move that leads nearer to the tower on C, or None if it stands there."""
    far = distances(len(position))
    nearer = [m for m in legal_moves(position) if far[after(position, m)] < far[position]]
    assert len(nearer) <= 1
    return nearer[0] if nearer else None


def calls(discs, source="A", target="C", stack=""):
    """Each move of the shortest solution, with the targets of the calls then open, newest first."""
    if discs:
        (spare,) = set(PEGS) - {source, target}
        yield from calls(discs - 1, source, spare, target + stack)
        yield (discs, source, target), target + stack
        yield from calls(discs - 1, spare, target, target + stack)


@cache
def shortest(discs):
    return [move for move, _ in calls(discs)]


@cache
def longest(discs, source="A", target="C"):
    """The solution in which no disc skips peg B."""
    if not discs:
        return []
    there, back = longest(discs - 1, source, target), longest(discs - 1, target, source)
    return [*there, (discs, source, "B"), *back, (discs, "B", target), *there]


def graph_cell(position, corners=PEGS):
    """The row, and the place in it, of a position. `corners` are the top, left and right ones."""
    if not position:
        return 0, 0
    third, size = corners.index(position[-1]), 2 ** (len(position) - 1)
    one, other = set(corners) - {position[-1]}
    row, place = graph_cell(position[:-1], corners.translate({ord(one): other, ord(other): one}))
    return row + size * (third > 0), place + size * (third == 2)
