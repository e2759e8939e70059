"""The log's rows. They have no place for anything that a visitor types."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Any, ClassVar, Literal

import apsw
import msgspec

from desktop.store.schema import PROGRESS

BATCH = 200
"""Few enough rows to write at once that another thread does not wait long for its turn."""

_JSON_COLUMNS = "access", "activities"

type Player = Literal["visitor", "replay", "staff"]


class Game(msgspec.Struct, frozen=True, array_like=True):
    table: ClassVar = "visits"

    id: int
    started: datetime  # local time, with its offset
    kind: str
    seed: int
    sides: str
    size: int
    finished: bool = False
    won: bool = False
    steps: int = 0
    seconds: float = 0.0
    timed: bool = True  # its seconds can be trusted
    origin: Player = "visitor"
    score: float | None = None  # higher is better
    hinted: bool = False
    variant: str = ""  # what else makes scores comparable, such as the opponent
    pc: str = ""
    stay: int | None = None  # the id of its visit


class Visit(msgspec.Struct, frozen=True, array_like=True):
    """One person or group, from the first press to the idle reset."""

    table: ClassVar = "stays"

    id: int
    started: datetime
    seconds: float = 0.0
    language: str = ""
    access: tuple[str, ...] = ()
    activities: dict[str, float] = {}  # seconds in each
    pc: str = ""


type Row = Game | Visit


def _to_values(row: Row) -> list[Any]:
    def stored(value: object) -> object:
        if isinstance(value, datetime):
            return value.isoformat(timespec="seconds")
        return msgspec.json.encode(value).decode() if isinstance(value, tuple | dict) else value

    return list(map(stored, msgspec.structs.astuple(row)))


def _upsert(kind: type[Row]) -> str:
    """SQL that adds or updates a row, given its values."""
    names = kind.__struct_fields__
    added = f"({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"
    changes = ", ".join(f"{name} = excluded.{name}" for name in names[1:])
    return f"INSERT INTO {kind.table} {added} ON CONFLICT DO UPDATE SET {changes}"


def as_json[R: Row](kind: type[R]) -> str:
    """SQL for a row as bytes, so that all of it goes through msgspec's validation."""
    names = (f"json({name})" if name in _JSON_COLUMNS else name for name in kind.__struct_fields__)
    return f"CAST(json_array({', '.join(names)}) AS BLOB)"


def merge_rows(rows: Sequence[Row], connection: apsw.Connection) -> None:
    """Rows of one kind from another log. A copy that is further on than theirs stays."""
    kind = type(rows[0])
    theirs, ours = (PROGRESS[kind.table].format(row) for row in ("excluded", kind.table))
    connection.executemany(f"{_upsert(kind)} WHERE {theirs} > {ours}", map(_to_values, rows))


def write_rows(rows: Sequence[Row], connection: apsw.Connection) -> None:
    for kind in Game, Visit:
        connection.executemany(_upsert(kind), [_to_values(r) for r in rows if isinstance(r, kind)])


@cache
def pc_name() -> str:
    from socket import gethostname

    return gethostname().removesuffix(".local")
