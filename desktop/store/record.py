"""A frozen dataclass that is kept in a JSON file.

The file is written twice. Its twin has no say of its own: it is asked only for a field that the
first cannot give.
"""

import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from desktop.store.atomic import write_atomically
from desktop.store.problems import Problem, place_aside, problem_behind

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

type Fields = Mapping[str, Any]

# Bytes that are not UTF-8 raise a ValueError, and brackets nested too deep a RecursionError.
UNDECODABLE = msgspec.DecodeError, ValueError, RecursionError


class Record[T: DataclassInstance]:
    """Every field of T needs a default. Nothing here raises, whatever the files hold."""

    def __init__(self, kind: type[T], path: Path | None, *, writable: bool = True) -> None:
        self.value = kind()
        self.fault: Problem | None = None  # why the last change is not on the disk
        self.found = False  # there is a file, or there may be one
        self.known: set[str] = set()  # the fields that a file has given
        self._kind, self._writable = kind, writable
        self._paths = (path, path.with_name(f"{path.name}.copy")) if path else ()
        self._stored = self.value  # as the files had it when last read or written
        self._contents: list[bytes | None] = [None] * len(self._paths)
        self._damaged: list[bytes] = []
        self._lock = threading.RLock()
        self._read()

    def change(self, changes: Fields) -> bool:
        """False if the change is only in memory so far."""
        with self._lock:
            readable = self._read()  # what cannot be read must not be written over
            self.value = replace(self.value, **changes)
            return readable and self._write()

    def sync(self) -> bool:
        """Takes another program's changes, and writes what the files lack."""
        return self.change({})

    def _read(self) -> bool:
        try:
            contents = [_content(path) for path in self._paths]
        except OSError as error:
            self.found, self.fault = True, problem_behind(error)
            return False
        if contents != self._contents:
            self._take(contents)
        return True

    def _take(self, contents: list[bytes | None]) -> None:
        self._contents = contents
        given: dict[str, Any] = {}
        for content in reversed(contents):
            if content is not None:
                sound, whole = decode_fields(self._kind, content)
                given |= sound
                self.found = True
                self._damaged += [] if whole else [content]
        # Only what has changed on the disk is taken, so that a change still in memory lasts.
        news = {name: new for name, new in given.items() if new != getattr(self._stored, name)}
        self._stored, self.value = replace(self._stored, **news), replace(self.value, **news)
        self.known |= given.keys()

    def _write(self) -> bool:
        if not (self._paths and self._writable):
            return False
        if not self.found and self.value == self._kind():
            self.fault = None
            return True
        content = encode(self.value)
        try:
            while self._damaged:
                write_atomically(place_aside(self._paths[0]), self._damaged[-1:])
                self._damaged.pop()
            for at, path in enumerate(self._paths):
                if self._contents[at] != content:
                    write_atomically(path, [content])
                    self._contents[at], self._stored = content, self.value
                    self.found = True
        except OSError as error:
            self.fault = problem_behind(error)
        else:
            self.fault = None
        return not self.fault


def encode(value: DataclassInstance) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value))


def as_fields(value: DataclassInstance) -> Fields:
    return {field.name: getattr(value, field.name) for field in fields(value)}


def decode_fields(kind: type[DataclassInstance], content: bytes) -> tuple[Fields, bool]:
    """The fields that are valid, and whether all are. Names that `kind` lacks are passed over."""
    try:
        saved = msgspec.json.decode(content, type=dict[str, Any])
    except UNDECODABLE:
        return {}, False
    names = saved.keys() & {field.name for field in fields(kind)}
    sound = {}
    for name in names:
        with suppress(msgspec.ValidationError):
            sound[name] = getattr(msgspec.convert({name: saved[name]}, kind), name)
    return sound, len(sound) == len(names)


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError, NotADirectoryError:
        return None
