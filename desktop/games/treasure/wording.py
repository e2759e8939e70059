"""A run in a visitor's words."""

from collections.abc import Mapping

from desktop.games.temple.actors import occupant
from desktop.ui.phrases import Text, joined, number, percent, tr
from engine.analysis import TOLERANCE
from engine.rooms.events import Prize, Room
from engine.treasure.events import DoorTaken, Fork, Step, Way, WentHome

WAY_NAMES = {Way.OPEN: tr("Open door"), Way.CLOSED: tr("Closed door"), Way.HOME: tr("Go home")}
EXPECTED = tr("What you could expect")
WAY_ICONS = {Way.OPEN: "door-open", Way.CLOSED: "question", Way.HOME: "house"}
_MOST_DECIMALS = 2


def gold(amount: float, decimals: int = 0) -> Text:
    return tr("{amount} gold", amount=number(amount, decimals))


def signed(change: int) -> Text:
    return joined("−" if change < 0 else "+" * bool(change), number(abs(change)), by="")


def stage_count(stages: int) -> Text:
    return tr("%Ln stage(s)", n=stages)


def room_name(room: Room) -> Text:
    return occupant(room).name if room else tr("An empty room")


def outcome(step: Step) -> Text:
    if isinstance(step, WentHome):
        return tr("Home, with {gold}!", gold=gold(step.fork.gold))
    room, change = step.met.room, abs(step.met.entered.change)
    if isinstance(room, Prize):
        return tr("{prize} gives you {points} HP.", prize=room_name(room), points=change)
    if room is None:
        return room_name(room)
    if step.met.fatal:
        return tr("{monster} is too strong!", monster=room_name(room))
    return tr(
        "{monster} takes {points} HP, and drops {gold}!",
        monster=room_name(room),
        points=change,
        gold=gold(step.met.loot),
    )


def prospect(fork: Fork, way: Way) -> Text:
    """What a way's card shows in pictures."""
    if way is Way.HOME:
        return gold(fork.gold)
    if way is Way.CLOSED:
        return tr("Chance of falling: {chance}", chance=percent(fork.chance_to_fall))
    shown = fork.shown
    if shown.fatal:
        return tr("{monster} is too strong!", monster=room_name(shown.room))
    return joined(
        room_name(shown.room),
        tr("{points} HP", points=signed(shown.entered.change)) if shown.room else "",
        gold(shown.loot) if shown.loot else "",
        tr("{points} XP", points=signed(shown.award)) if shown.award else "",
        by=", ",
    )


def history_row(step: Step) -> list[Text]:
    hero, held = step.fork.hero, step.fork.gold
    if isinstance(step, DoorTaken):
        hero, held = step.met.entered.after, step.gold
    return [
        number(step.fork.stage),
        WAY_NAMES[step.way],
        outcome(step),
        number(hero.hit_points),
        number(held),
    ]


def hint_decimals(worth: Mapping[Way, float]) -> int:
    """None, unless the best way would then look no better than a worse one."""
    best = max(worth.values())
    worse = [value for value in worth.values() if value < best - TOLERANCE]
    for decimals in range(_MOST_DECIMALS):
        if all(str(number(value, decimals)) != str(number(best, decimals)) for value in worse):
            return decimals
    return _MOST_DECIMALS


def hint(worth: Mapping[Way, float]) -> Text:
    decimals = hint_decimals(worth)
    values = (joined(WAY_NAMES[way], gold(worth[way], decimals), by=": ") for way in worth)
    return joined(EXPECTED, *values, by=". ")
