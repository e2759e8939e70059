"""The log's rows. They have no place for anything that a visitor types."""

from datetime import datetime
from functools import cache
from typing import Any, ClassVar, Literal

import msgspec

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


def to_values(row: Row) -> list[Any]:
    """As SQLite takes them: lists and mappings are JSON."""
    return [
        msgspec.json.encode(value).decode() if isinstance(value, list | tuple | dict) else value
        for value in msgspec.to_builtins(row)
    ]


def upsert(kind: type[Row]) -> str:
    """SQL that adds or updates a row, given its values."""
    names = kind.__struct_fields__
    added = f"({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"
    changes = ", ".join(f"{name} = excluded.{name}" for name in names[1:])
    return f"INSERT INTO {kind.table} {added} ON CONFLICT DO UPDATE SET {changes}"


@cache
def pc_name() -> str:
    from socket import gethostname

    return gethostname().removesuffix(".local")
