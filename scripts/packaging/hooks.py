"""What runs in the built app before the app itself."""

from collections.abc import Iterator
from enum import Enum, EnumType, IntEnum

from PySide6.QtCore import Qt

from scripts.packaging import HERE, quick_enums


def runtime_hooks() -> Iterator[str]:
    yield str(HERE / "startup.py")
    if quick_enums_suit_this_python():
        yield str(HERE / "quick_enums.py")


def quick_enums_suit_this_python() -> bool:
    """They depend on the inside of `enum`, so each build first compares them with usual ones."""
    names = [(name, key.value) for name, key in Qt.Key.__members__.items()]  # it has aliases too
    try:
        return all(
            _contents(quick_enums.create(base, "Key", names, module=__name__))
            == _contents(EnumType.__call__(base, "Key", names, module=__name__))
            for base in (Enum, IntEnum)
        )
    except AttributeError, TypeError:
        return False


def _contents(enum: type) -> object:
    """All that an enum holds, with each member spelled out."""

    def spelled(thing: object) -> object:
        match thing:
            case Enum():
                return repr(thing), spelled(vars(thing))
            case dict():
                return {key: spelled(value) for key, value in thing.items()}
            case type():
                return thing.__name__
        return thing if isinstance(thing, list | int | str) else type(thing)

    return spelled(dict(vars(enum)))
