"""Takes the rows that can still be read out of a log that was set aside."""

from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import batched
from pathlib import Path

import apsw
import msgspec

from desktop.store.database import Database
from desktop.store.file import FAULTS, OPEN_FLAGS, reading_uri
from desktop.store.record import UNDECODABLE
from desktop.store.rows import BATCH, Game, Row, Visit, as_json, merge_rows

_LARGEST_ID = 2**62
_FORMAT_1_GAME = """CAST(json_array(
    id, started, kind, seed, sides, size, finished, won, steps, seconds, finished) AS BLOB)"""


def rescue(damaged: Path, database: Database) -> bool:
    """False if the new log refused the rows, so that it is worth another try."""
    with suppress(*FAULTS), closing(apsw.Connection(reading_uri(damaged), OPEN_FLAGS)) as log:
        log.pragma("writable_schema", True)  # or SQLite reads nothing of a file that is cut short
        tables: dict[type[Row], str] = {Game: as_json(Game), Visit: as_json(Visit)}
        if log.pragma("user_version") == 1:
            tables = {Game: _FORMAT_1_GAME}
        for kind, columns in tables.items():
            for batch in batched(_readable(log, kind, columns), BATCH, strict=False):
                if not database.write(partial(merge_rows, batch)):
                    return False
    return True


def _readable(log: apsw.Connection, kind: type[Row], columns: str) -> Iterator[Row]:
    """At each bad page, it tries again from ever further on."""
    query = f"SELECT id, {columns} FROM {kind.table} WHERE id > ? ORDER BY id"
    decoder = msgspec.json.Decoder(kind, strict=False)
    last, leap = 0, 0
    while last + leap < _LARGEST_ID:
        with suppress(*FAULTS):
            for id, row in log.execute(query, (last + leap,)):
                if id > last:
                    last, leap = id, 0
                    with suppress(*UNDECODABLE):
                        yield decoder.decode(row)
            return
        leap += leap // 8 + 1
