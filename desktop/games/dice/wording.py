"""A dice game's events in a visitor's words."""

from desktop.games.table.seats import VISITOR, Persona
from desktop.ui.phrases import Text, joined, number, tr
from engine.dice.events import GameLost, Player, RoundPlayed, Turn
from engine.dice.settings import DiceSettings


def visitor_persona(settings: DiceSettings) -> Persona:
    """Quick play asks for no name."""
    return VISITOR._replace(name=settings.name or VISITOR.name)


def outcome(settings: DiceSettings, played: RoundPlayed) -> Text:
    """The one thing worth saying about a round: the table shows the rest."""
    visitor, computer, word = played.visitor, played.computer, settings.word.upper()
    if len(word) in (visitor.after, computer.after):
        return tr("The whole word: {word}!", word=word)
    if visitor.after > visitor.before:
        return tr("Ouch! You take {letter}.", letter=word[visitor.before])
    if visitor.after < visitor.before:
        return tr("Phew! You give back {letter}.", letter=word[visitor.after])
    if computer.after > computer.before:
        return tr("The Computer takes {letter}.", letter=word[computer.before])
    if computer.after < computer.before:
        return tr("The Computer gives back {letter}.", letter=word[computer.after])
    if visitor.took or computer.took:
        return tr("A letter came, and went back.")
    return tr("A tie: no letter moves.")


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
    return tr("The Computer wins this time")
