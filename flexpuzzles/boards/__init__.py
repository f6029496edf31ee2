"""Boards as data, and the top entities and vendor projects that are made from them."""

from flexpuzzles.boards.model import Board, Budget, Chip, Target
from flexpuzzles.boards.table import BOARDS, TARGETS, find_board, find_target

__all__ = ["BOARDS", "TARGETS", "Board", "Budget", "Chip", "Target", "find_board", "find_target"]
