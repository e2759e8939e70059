"""What a teacher can print: a cipher wheel, and a worksheet with its answers."""

from functools import partial
from random import Random

from PySide6.QtCore import QLocale, Qt

from desktop.games import catalog
from desktop.play.charts.exports import Export
from desktop.play.charts.figure import Figure
from desktop.play.charts.pdf import pdf
from desktop.play.exhibit import Exhibit
from desktop.shell.workshop.paper_wheel import draw_paper_wheel
from desktop.shell.workshop.riddles import Deck, Level, load_book
from desktop.shell.workshop.worksheet import CodeTask, Worksheet
from desktop.store.atomic import Files
from desktop.store.settings import Setup
from desktop.ui.phrases import Text, joined, tr
from engine.codebreaking import lock


def teacher_exports(exhibit: Exhibit, subject: Text, figure: Figure, setup: Setup) -> list[Export]:
    """`subject` names the game and its set-up, and `figure` is the chart that pupils read."""

    def wheel() -> Files:
        return {"cipher-wheel.pdf": [pdf(tr("Cipher wheel"), [draw_paper_wheel])]}

    def worksheet() -> Files:
        sheet = make_worksheet(exhibit, subject, figure, setup)
        pages = [partial(sheet.draw, answered) for answered in (False, True)]
        return {f"{setup.label}-worksheet.pdf": [pdf(subject, pages)]}

    return [
        Export(tr("Cipher wheel (PDF)"), "scissors", wheel),
        Export(tr("Worksheet (PDF)"), "pencil", worksheet),
    ]


def make_worksheet(exhibit: Exhibit, subject: Text, figure: Figure, setup: Setup) -> Worksheet:
    """One set-up always gives the same sheet, so that a second printing fits the first answers."""
    chance, allows = Random(setup.label), exhibit.vocabulary.allows
    book, deck = load_book(exhibit.language().code), Deck(chance)
    codes = []
    if word := deck.deal(book, Level.WHEEL, allows):
        puzzle = lock(word, Level.DIALS.key_length, chance, allows)
        task = tr(
            "Encipher this with the key {key}. Add the numbers; if a sum is over 26, take away 27.",
            key=puzzle.key.upper(),
        )
        codes.append(CodeTask(task, word, puzzle.code))
    if answer := deck.deal(book, Level.DIALS, allows):
        puzzle = lock(answer, Level.WHEEL.key_length, chance, allows)
        task = joined(tr("Break this code. Its key is one letter."), book.riddles[answer], by="\n")
        codes.append(CodeTask(task, puzzle.code, answer))
    mirrored = QLocale().textDirection() == Qt.LayoutDirection.RightToLeft
    return Worksheet(subject, catalog.exercises(setup.kind)(setup), figure, codes, mirrored)
