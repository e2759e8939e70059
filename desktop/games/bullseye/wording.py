"""A game of Bullseye in a visitor's words."""

from collections.abc import Sequence

from desktop.games.table.seats import VISITOR, Persona
from desktop.ui.phrases import Text, joined, number, tr
from engine.bullseye.events import BullseyeEvent, ChoiceMade, DiceThrown, RoundSettled, TargetSet
from engine.bullseye.table import SEATS, Choice, Dice, Table, other

TITLE = tr("Bullseye")


def working(dice: Dice) -> Text:
    return joined(joined(*map(number, dice), by=" + "), "=", number(sum(dice)))


def choice_name(dice: Dice, choice: Choice) -> Text:
    faces = [dice[place] for place in choice]
    match faces:
        case []:
            return tr("Keep")
        case [face]:
            return tr("Throw the {face}", face=face)
        case [first, second]:
            return tr("Throw the {first} and the {second}", first=first, second=second)
    return tr("Throw all three")


def distance(table: Table, seat: int) -> Text:
    miss = table.miss(seat)
    return tr("{distance} away", distance=miss) if miss else tr("Bullseye!")


def outcome(settled: RoundSettled, word: str, personas: Sequence[Persona]) -> Text:
    """What became of the letters. Both can give one back, but only one can take."""
    said = []
    for seat, persona in enumerate(personas):
        before, after = settled.before.held[seat], settled.after.held[seat]
        if before == after:
            continue
        name, letter = persona.name, word[min(before, after)].upper()
        if persona == VISITOR and after > before:
            said.append(tr("Ouch! You take {letter}.", letter=letter))
        elif persona == VISITOR:
            said.append(tr("Phew! You give back {letter}.", letter=letter))
        elif after > before:
            said.append(tr("{name} takes {letter}.", name=name, letter=letter))
        else:
            said.append(tr("{name} gives back {letter}.", name=name, letter=letter))
    return joined(*said) if said else tr("A tie: no letter moves.")


def spoken(event: BullseyeEvent, word: str, personas: Sequence[Persona]) -> Text:
    """Each stands alone, since with less motion only the last of several is heard."""
    table = event.after
    target = joined(tr("Target"), number(table.target), by=": ")

    def standing(seat: int, *first: Text) -> Text:
        return _said(personas[seat], *first, working(table.hands[seat]), distance(table, seat))

    match event:
        case TargetSet():
            return joined(tr("Round {number}", number=table.round), target, by=". ")
        case DiceThrown(seat=seat):
            rival = standing(other(seat)) if table.hands[other(seat)] else ""
            return joined(target, rival, standing(seat), by=". ")
        case ChoiceMade(seat=seat, choice=choice):
            return standing(seat, choice_name(event.before.hands[seat], choice))
        case RoundSettled():
            return joined(*map(standing, SEATS), outcome(event, word, personas), by=". ")
    return ""


def history_row(word: str, settled: RoundSettled) -> list[Text]:
    table = settled.after

    def cell(seat: int) -> Text:
        thrown = joined(working(table.hands[seat]), distance(table, seat), by="  ·  ")
        return joined(thrown, _move(settled, seat, word), by="\n")

    return [number(table.round), number(table.target), *map(cell, SEATS)]


def _move(settled: RoundSettled, seat: int, word: str) -> Text:
    if seat == settled.taker:
        return tr("took {letter}", letter=word[settled.before.held[seat]].upper())
    if seat in settled.givers:
        return tr("gave back {letter}", letter=word[settled.after.held[seat]].upper())
    return ""


def _said(persona: Persona, *parts: Text) -> Text:
    return joined(persona.name, joined(*parts, by=", "), by=": ")
