"""Reads a folder of format 1, which kept its settings in the database and in a spare file."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

import apsw
import msgspec

from desktop.store.file import FAULTS, LogFile, is_damage
from desktop.store.pin import SavedPin
from desktop.store.record import UNDECODABLE, Fields, decode_fields
from desktop.store.settings import Settings

SPARE_NAME = "spare-settings.json"

_GAME_SWITCHES = {"dice_on": "dice", "rooms_on": "rooms"}


class Entries(NamedTuple):
    settings: Fields | None  # None: there were some, and they are lost
    pin: Fields
    found: bool  # something of format 1 is still in the folder
    complete: bool  # the database could be read


def read_entries(folder: Path) -> Entries:
    """The database overrules the spare file, except where only that has a valid value."""
    spare = folder / SPARE_NAME
    rows: list[tuple[str, bytes]] = []
    with suppress(OSError, *UNDECODABLE):
        listed = msgspec.json.decode(spare.read_bytes(), type=list[tuple[str, Any, msgspec.Raw]])
        rows += [(name, bytes(value)) for name, _, value in listed]
    complete = True
    try:
        rows += _stored_rows(LogFile(folder))
    except FAULTS as error:
        complete = False
        rows += [("damaged", b"true")] * is_damage(error)

    settings: dict[str, Any] = {}
    pin: dict[str, Any] = {}
    for name, value in rows:
        match name:
            case "settings":
                settings |= _settings(value)
            case "wrong_tries":
                pin |= decode_fields(SavedPin, b'{"wrong_tries": %b}' % value)[0]
            case "pin":
                pin |= decode_fields(SavedPin, b'{"secret": %b}' % value)[0]
    names = {name for name, _ in rows}
    if not pin.get("secret") and names - {"settings"}:
        pin["lost"] = True
    lost = "settings" in names and not settings
    return Entries(None if lost else settings, pin, bool(rows) or spare.is_file(), complete)


def forget_entries(folder: Path, connection: apsw.Connection) -> None:
    connection.execute("DROP TABLE IF EXISTS entries")
    (folder / SPARE_NAME).unlink(missing_ok=True)


def _stored_rows(file: LogFile) -> list[tuple[str, bytes]]:
    if file.is_missing():
        return []
    with closing(file.open_to_read()) as connection:
        if not connection.table_exists("main", "entries"):
            return []
        query = "SELECT CAST(name AS TEXT), CAST(ifnull(json, '') AS BLOB) FROM entries"
        return [(name, value) for name, value in connection.execute(query)]


def _settings(content: bytes) -> Fields:
    sound, _ = decode_fields(Settings, content)
    if not sound:
        return {}
    saved = msgspec.json.decode(content)
    off = tuple(kind for switch, kind in _GAME_SWITCHES.items() if saved.get(switch) is False)
    return {"games_off": off, **sound}
