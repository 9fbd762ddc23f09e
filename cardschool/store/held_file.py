"""The file that keeps held writes when a program stops before the store has taken them."""

import json
import logging
import secrets
import time
from dataclasses import dataclass, field
from pathlib import Path

from cardschool.files.folders import replacing
from cardschool.progress.held_writes import HeldWrites
from cardschool.progress.records import History
from cardschool.progress.store import Write
from cardschool.saved.changes import Change
from cardschool.serialization import read_versioned, versioned

VERSION = 1


@dataclass(frozen=True)
class _Owner:
    id: str
    enrolled: bool
    records: History
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class _Contents:
    owners: tuple[_Owner, ...]


@dataclass
class HeldFile:
    """Carries one queue of held writes from a stop to the next start, in files named `held-by-PROGRAM-….json`."""

    folder: Path
    program: str
    held: HeldWrites
    enrolled: set[str] = field(default_factory=set)
    """The owners who are in a class. Their writes are dropped if they have been removed from it by the next start."""
    _loaded: list[Path] = field(default_factory=list)

    def load(self) -> None:
        """Hold again what earlier runs left. Their files are deleted only once all of it has been stored."""
        for file in sorted(self.folder.glob(f"held-by-{self.program}-*.json")):
            try:
                self._hold_again(file)
                self._loaded.append(file)
            except (OSError, ValueError) as error:
                logging.getLogger(__name__).warning("%s could not be read, and is left as it is. %s", file, error)
        self.held.on_empty = self._delete_loaded_files

    def save(self) -> Path | None:
        """Write what is still held to a new file, and return the file. Raise OSError if that cannot be done."""
        if not self.held:
            return None
        owners = tuple(
            _Owner(owner, owner in self.enrolled, self.held.records(owner), tuple(self.held.changes(owner)))
            for owner in self.held.by_owner
        )
        file = self.folder / f"held-by-{self.program}-{time.time_ns()}-{secrets.token_hex(4)}.json"
        self.folder.mkdir(parents=True, exist_ok=True)
        with replacing(file) as partial:
            partial.touch(0o600)  # It holds students' answers.
            partial.write_text(json.dumps(versioned(_Contents(owners), VERSION)), encoding="utf-8")
        self._delete_loaded_files()
        return file

    def _hold_again(self, file: Path) -> None:
        contents = read_versioned(json.loads(file.read_bytes()), _Contents, VERSION)
        if contents is None:
            raise ValueError("It is damaged, or was written by a newer Cardschool.")
        for owner in contents.owners:
            if owner.enrolled:
                self.enrolled.add(owner.id)
            writes: list[Write] = [owner.records] if owner.records else []
            writes += owner.changes
            if writes:
                self.held.by_owner.setdefault(owner.id, []).extend(writes)

    def _delete_loaded_files(self) -> None:
        while self._loaded:
            self._loaded.pop().unlink(missing_ok=True)
