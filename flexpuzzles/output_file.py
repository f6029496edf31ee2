"""Writes a command's `--out` file whole or not at all, and never over a user's own work."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from flexpuzzles.errors import UserError


@contextmanager
def replacing(path: Path, made_here: Callable[[Path], bool]) -> Iterator[BinaryIO]:
    """A file that becomes `path` once it is whole. It may replace a file that is `made_here`."""
    partial = path.parent / f".flexpuzzles-{os.getpid()}.partial"
    try:
        if os.path.lexists(path) and (
            path.is_symlink() or not path.is_file() or not made_here(path)
        ):
            raise UserError(
                f"{path} is there already, and flexpuzzles did not make it, or it has been edited. "
                "Remove it, or choose another name."
            )
        file = partial.open("wb")
        try:
            with file:
                yield file
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror or error}") from None
