"""Every text of the exhibit, as scripts/translate found them."""

from typing import NamedTuple

import msgspec

from resources import FOLDER

FILE = FOLDER / "translations" / "texts.json"


class Source(NamedTuple):
    text: str
    has_plural: bool
    where: str


def every_text() -> list[Source]:
    return msgspec.json.decode(FILE.read_bytes(), type=list[Source])
