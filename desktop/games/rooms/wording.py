"""A walk's events in a visitor's words."""

from typing import Any

from desktop.games.temple.actors import occupant
from desktop.ui.phrases import Text, number, tr
from engine.rooms.events import Character, Prize, RoomEntered
from engine.rooms.rules import has_fallen


def signed(change: int) -> Text:
    if change < 0:
        return tr("−{points} HP", points=-change)
    return tr("+{points} HP", points=change) if change else tr("no change")


def discovery(entered: RoomEntered) -> Text:
    match entered.room:
        case Character(blow) as monster:
            return tr("{monster} hits for {points}!", monster=occupant(monster).name, points=blow)
        case Prize(worth) as prize:
            return tr("{prize}, worth {points} HP!", prize=occupant(prize).name, points=worth)
    return tr("An empty room.")


def arithmetic(entered: RoomEntered) -> Text:
    before, after = entered.before.hit_points, entered.after.hit_points
    if entered.room is None:
        return tr("Nothing gained, nothing lost.")
    if isinstance(entered.room, Prize):
        return tr("{before} + {gain} = {after} HP", before=before, gain=entered.change, after=after)
    if has_fallen(after):
        return tr("You had only {points} HP.", points=before)
    sums: dict[str, Any] = {"before": before, "damage": -entered.change, "after": after}
    if entered.room.experience_points:
        return tr("{before} − {damage} = {after} HP left. You gain 1 XP!", **sums)
    return tr("{before} − {damage} = {after} HP left.", **sums)


def history_row(entered: RoomEntered) -> list[Text]:
    hero = entered.after
    change = signed(entered.change)
    return [
        number(entered.number),
        discovery(entered),
        change,
        number(hero.hit_points),
        number(hero.experience_points),
    ]
