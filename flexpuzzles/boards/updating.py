"""Brings a project's folder up to date, though the vendor's tool has been at work in it."""

import hashlib
import os
import re
from collections.abc import Mapping
from pathlib import Path

from flexpuzzles.errors import UserError
from flexpuzzles.folders import update_folder, written_in


def update_project(folder: Path, files: Mapping[str, str]) -> list[str]:
    """Write a project's `files`, and give the notes that its user should read.

    Quartus rewrites the .qsf of every project that it opens. Such a file is kept, even if there is
    a new version of it, so long as it has all the sources and pins.
    """
    written = written_in(folder)
    if written and next(iter(files)) not in written:
        raise UserError(f"{folder} holds another project's files. Choose another folder.")
    lacking = {
        name: _lacking(folder / name, text, written[name])
        for name, text in files.items()
        if name.endswith(".qsf") and name in written and os.path.isfile(folder / name)
    }
    return [
        f"Kept the changes in {name}."
        + (f" A new project also has:{_listed(lacking[name])}" if lacking.get(name) else "")
        for name in update_folder(folder, files, keep=list(lacking))
    ]


def _lacking(qsf: Path, new: str, digest_as_written: str) -> list[str]:
    """The new version's settings that a changed file lacks. A source or a pin is an error."""
    found = qsf.read_bytes()
    if digest_as_written in (hashlib.sha256(data).hexdigest() for data in (found, new.encode())):
        return []
    present = set(map(_meaning, found.decode("utf-8-sig", "replace").splitlines()))
    absent = [line for line in new.splitlines() if _meaning(line) not in {"", *present}]
    if any(re.search(r"_FILE |^set_location", line) for line in absent):
        raise UserError(
            f"{qsf} was changed, by you or by Quartus, and lacks what the project now needs. "
            f"Delete it to have it written anew, or add these lines:{_listed(absent)}"
        )
    return absent


def _meaning(line: str) -> str:
    """What a line sets, however it is spelt. A port that was moved to another pin still has one."""
    words = line.partition("#")[0].lower().replace('"', "").split()
    return " ".join(word for word in words if not re.fullmatch(r"pin_\w+", word))


def _listed(lines: list[str]) -> str:
    return "".join(f"\n    {line}" for line in lines)
