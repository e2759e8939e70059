"""A walk's events in a visitor's words."""

from desktop.games.temple.actors import occupant
from desktop.ui.phrases import Text, joined, number, tr
from engine.rooms.events import Character, Prize, RoomEntered


def points(count: int) -> Text:
    return tr("{points} HP", points=count)


def experience(count: int) -> Text:
    return tr("{points} XP", points=count)


def signed(change: int) -> Text:
    return joined("−" if change < 0 else "+" * bool(change), points(abs(change)), by="")


def discovery(entered: RoomEntered) -> Text:
    match entered.room:
        case Character(blow) as monster:
            return tr(
                "{monster} strikes with {points}!",
                monster=occupant(monster).name,
                points=points(blow),
            )
        case Prize(worth) as prize:
            return tr("{prize}, worth {points}!", prize=occupant(prize).name, points=points(worth))
    return tr("An empty room.")


def arithmetic(entered: RoomEntered) -> Text:
    before, after = entered.before.hit_points, entered.after.hit_points
    if entered.room is None:
        return tr("Nothing gained, nothing lost.")
    if isinstance(entered.room, Prize):
        return joined(number(before), "+", number(entered.change), "=", points(after))
    damage = -entered.change
    blow = tr(
        "{blow} − {blocked} blocked = {damage} damage.",
        blow=entered.room.hit_points,
        blocked=entered.deflected,
        damage=damage,
    )
    left = tr(
        "{before} − {damage} = {points} left.", before=before, damage=damage, points=points(after)
    )
    if not after:
        left = tr("You had only {points}.", points=points(before))
    award = tr("You gain 1 XP!") if entered.room.experience_points else ""
    return joined(blow if entered.deflected else "", joined(left, award), by="\n")


def history_row(entered: RoomEntered) -> list[Text]:
    hero = entered.after
    change = signed(entered.change) if entered.room else tr("no change")
    return [
        number(entered.number),
        discovery(entered),
        change,
        number(hero.hit_points),
        number(hero.experience_points),
    ]
