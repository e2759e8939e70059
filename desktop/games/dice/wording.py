"""A dice game's events in a visitor's words."""

from desktop.games.table.seats import VISITOR, Seat
from desktop.ui.phrases import Text, joined, number, tr
from engine.dice.events import GameLost, Player, RoundPlayed, Turn
from engine.dice.settings import DiceSettings


def visitor_seat(settings: DiceSettings) -> Seat:
    """Quick play asks for no name."""
    if not settings.name:
        return VISITOR
    return VISITOR._replace(name=tr("{name} (you)", name=settings.name))


def outcry(turn: Turn) -> Text:
    return {+1: tr("Ouch!"), 0: tr("Safe!"), -1: tr("Phew!")}[turn.after - turn.before]


def reason(turn: Turn, other: Turn, word: str) -> Text:
    if turn.took and turn.gave_back:
        letter = word[turn.before].upper()
        return tr("Takes {letter}, but is over the Mediator: gives it back", letter=letter)
    if turn.took:
        return tr("The lower sum: takes the letter {letter}", letter=word[turn.before].upper())
    if turn.gave_back:
        return tr(
            "Over the Mediator: gives back the letter {letter}", letter=word[turn.after].upper()
        )
    if turn.over_mediator:
        return tr("Over the Mediator, but has no letter to give back")
    if turn.total == other.total:
        return tr("A tie: no letter moves")
    return tr("The higher sum: takes no letter")


def history_row(word: str, played: RoundPlayed) -> list[Text]:
    def cell(turn: Turn) -> Text:
        held = word[: turn.after].upper() or tr("no letters")
        return joined(joined(number(turn.total), held, by="  ·  "), _move(turn, word), by="\n")

    mediator = number(played.mediator.total)
    return [number(played.number), mediator, cell(played.visitor), cell(played.computer)]


def _move(turn: Turn, word: str) -> Text:
    if turn.took and turn.gave_back:
        return tr("{letter} came and went", letter=word[turn.before].upper())
    if turn.took:
        return tr("took {letter}", letter=word[turn.before].upper())
    if turn.gave_back:
        return tr("gave back {letter}", letter=word[turn.after].upper())
    return tr("no change")


def verdict(settings: DiceSettings, end: GameLost) -> Text:
    if end.loser is Player.COMPUTER:
        return tr("The Computer loses. You win!")
    if settings.name:
        return tr("{name} loses this time", name=settings.name)
    return tr("You lose this time")
