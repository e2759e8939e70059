"""Runs in the built app before PySide, to make its long enums quickly.

PySide builds some 3,000 members before the first screen, and `enum` checks each for a dozen cases
that a capitalised name with a whole number cannot be. `hooks.py` leaves this file out of the build
unless both ways give the same result.
"""

import sys
from enum import Enum, EnumType, IntEnum
from typing import Any

_LONG = 20
_usual_way: Any = getattr(EnumType, "_create_", None)


def create(cls: EnumType, class_name: str, names: Any, **options: Any) -> Any:
    """Stands in for what `Enum(class_name, names)` calls."""
    options["module"] = options.get("module") or sys._getframemodulename(2)
    if cls not in (Enum, IntEnum) or options.get("type") or not _is_long_and_plain(names):
        return _usual_way(cls, class_name, names, **options)
    made = _usual_way(cls, class_name, (), **options)
    by_value, by_name, order = made._value2member_map_, made._member_map_, made._member_names_
    for name, value in names:
        if value not in by_value:  # else the name is an alias
            member = int.__new__(made, value) if cls is IntEnum else object.__new__(made)
            vars(member).update(
                _value_=value, _name_=name, __objclass__=made, _sort_order_=len(order)
            )
            by_value[value] = member
            order.append(name)
        by_name[name] = by_value[value]
        type.__setattr__(made, name, by_value[value])
    made._hashable_values_.extend(by_value)
    return made


def _is_long_and_plain(names: Any) -> bool:
    return (
        isinstance(names, list)
        and len(names) >= _LONG
        and isinstance(names[0], tuple)
        and all(name[0].isupper() and type(value) is int for name, value in names)
    )


if getattr(sys, "frozen", False):
    type.__setattr__(EnumType, "_create_", create)
