"""Writes generated files into a folder that others use too: all of the files, or none.

A record in the folder holds the checksum of each file as it was written. That is how a later run
tells its own files from a user's, or from those of a vendor's tool.
"""

import hashlib
import os
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from flexpuzzles.errors import UserError
from flexpuzzles.text import as_text

RECORD = ".flexpuzzles.sha256"
_ENTRY = re.compile(r"(?<!\S)([0-9a-f]{64})  (\w[\w.-]*(?:/\w[\w.-]*)*)(?=[ \t]*(?:[\r\n]|\Z))")


def with_record(files: Mapping[str, str]) -> dict[str, str]:
    """`files`, and the record of them, in the form that `sha256sum --check` reads."""
    lines = (f"{_digest(files[name].encode())}  {name}\n" for name in sorted(files))
    return {**files, RECORD: "".join(lines)}


def written_in(folder: Path) -> dict[str, str]:
    """The checksum of each file that an earlier run wrote there, by name."""
    record = folder / RECORD
    text = str(as_text(record.read_bytes())) if os.path.isfile(record) else ""
    return {name: digest for digest, name in _ENTRY.findall(text)}


def update_folder(
    folder: Path, files: Mapping[str, str], overwrite: bool = False, keep: Sequence[str] = ()
) -> list[str]:
    """Make `folder` hold `files`, and remove what an earlier run wrote and nobody has changed.

    A file that someone has edited is kept, and its name returned, so long as there is nothing new
    to put in it, or it is named in `keep`. Otherwise nothing is written at all, unless `overwrite`
    allows such edits to be lost. A file that no earlier run wrote is never replaced.
    """
    with _writing_to(folder):
        return _update(folder, files, overwrite, keep)


def create_files(folder: Path, files: Mapping[str, str]) -> None:
    """Write `files` into a new or empty folder. They are then the user's, so no record is kept."""
    with _writing_to(folder):
        _apply(folder, {name: text.encode() for name, text in files.items()})


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    if os.path.lexists(folder) and not folder.is_dir():
        raise UserError(f"{folder} is not a folder.")
    try:
        yield
    except OSError as error:
        raise UserError(
            f"Cannot write to {folder}: {error.strerror or error}. Nothing was changed."
        ) from None


def _update(
    folder: Path, files: Mapping[str, str], overwrite: bool, keep: Sequence[str]
) -> list[str]:
    written = written_in(folder)
    changes: dict[str, bytes | None] = {
        name: None
        for name, digest in written.items()
        if name not in files and _digest_at(folder / name) == digest
    }
    kept, in_the_way = [], []
    for name, text in with_record(files).items():
        found, wanted = _digest_at(folder / name), _digest(text.encode())
        if found == wanted:
            continue
        ours = found == written.get(name) or (overwrite and name in written) or name == RECORD
        if found is None or (ours and (folder / name).is_file()):
            changes[name] = text.encode()
        elif (written.get(name) == wanted or name in keep) and (folder / name).is_file():
            kept.append(name)
        else:
            in_the_way.append(name)
    if in_the_way:
        raise UserError(
            f"{folder} holds files that were edited or written by someone else, and that would be "
            f"lost: {', '.join(in_the_way)}. Move them away, or choose another folder."
        )
    if changes:
        _apply(folder, changes)
    return kept


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _digest_at(path: Path) -> str | None:
    if path.is_file():
        return _digest(path.read_bytes())
    return "not a file" if os.path.lexists(path) else None


def _apply(folder: Path, changes: Mapping[str, bytes | None]) -> None:
    """Write every file aside, and only then rename them into place. None removes a file."""
    paths = [folder / name for name in changes]
    new_folders = sorted({up for path in paths for up in path.parents if not up.exists()})
    aside = None
    begun: list[tuple[Path, Path, bool]] = []  # the file, where its old form goes, if it had one
    try:
        for new_folder in new_folders:
            new_folder.mkdir(exist_ok=True)
        # Not by mkdtemp, whose private rights a file would inherit on Windows.
        aside = folder / f".flexpuzzles-{os.urandom(6).hex()}"
        aside.mkdir()
        for index, data in enumerate(changes.values()):
            if data is not None:
                (aside / f"{index}.new").write_bytes(data)
        for index, (path, data) in enumerate(zip(paths, changes.values(), strict=True)):
            begun.append((path, aside / f"{index}.old", path.exists()))
            if path.exists():
                os.replace(path, aside / f"{index}.old")
            if data is not None:
                os.replace(aside / f"{index}.new", path)
    except BaseException:
        for path, old, existed in reversed(begun):
            if not existed:
                path.unlink(missing_ok=True)
            elif os.path.lexists(old):
                os.replace(old, path)
        _tidy(aside, new_folders)
        raise
    _tidy(aside, sorted({path.parent for path in paths} - {folder}))


def _tidy(aside: Path | None, perhaps_empty: Sequence[Path]) -> None:
    if aside:
        shutil.rmtree(aside, ignore_errors=True)
    for folder in reversed(perhaps_empty):
        with suppress(OSError):
            folder.rmdir()
