"""Reads a file that staff brought, if it is a file and no larger than it has reason to be."""

from pathlib import Path

from desktop.words.faults import BadFile, tr

MOST_MEGABYTES = 5


def read_bytes(path: Path, most_megabytes: int = MOST_MEGABYTES) -> bytes:
    most = most_megabytes * 1_000_000
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        cause = error.strerror or str(error)
        raise BadFile(tr("Could not read {name}: {cause}", name=path.name, cause=cause)) from None
    if len(content) > most:
        raise BadFile(tr("{name} is larger than {most} MB.", name=path.name, most=most_megabytes))
    return content


def decode(content: bytes, name: str) -> str:
    """The text in a file of that name."""
    from chardet import EncodingEra, detect

    found = detect(content, encoding_era=EncodingEra.MODERN_WEB, max_bytes=len(content) + 1)
    try:
        return content.decode(found["encoding"] or "not text")
    except LookupError, UnicodeError:
        raise BadFile(tr("{name} is not plain text. Save it as UTF-8.", name=name)) from None
