"""A one-page worksheet on a game's set-up and the cipher, drawn empty or with its answers."""

from collections.abc import Sequence
from typing import NamedTuple

from desktop.play.charts.chart import draw_figure
from desktop.play.charts.figure import Figure
from desktop.play.exercise import Exercise
from desktop.ui.assets import Face
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import CREAM, GROUND, LINE, MUTED, ORANGE, PANEL
from desktop.ui.phrases import Text, number, tr
from desktop.ui.tiles import draw_symbol
from desktop.ui.typeset import BODY, LEFT, RIGHT, STRONG, TITLE, Style
from engine.cipher import ALPHABET

_QUESTION, _ANSWER = BODY.sized(36).aligned(LEFT), STRONG.sized(34).coloured(ORANGE)
_NUMBER_WIDTH, _ANSWER_WIDTH, _ROW, _CELL = 60, 560, 116, 76
_CHART_ZOOM = 1.25  # brings a screen's small text to 9 points


class CodeTask(NamedTuple):
    question: Text
    given: str
    answer: str


class Worksheet(NamedTuple):
    subject: Text
    exercises: Sequence[Exercise]
    figure: Figure
    codes: Sequence[CodeTask]
    right_to_left: bool

    def draw(self, answered: bool, canvas: Canvas, page: Box) -> None:
        _Page(self, answered, canvas, page).draw()


class _Page:
    def __init__(self, sheet: Worksheet, answered: bool, canvas: Canvas, box: Box) -> None:
        self._sheet, self._answered, self._canvas, self._box = sheet, answered, canvas, box
        self._count = 0

    def draw(self) -> None:
        sheet, canvas = self._sheet, self._canvas
        head, sums, chart, reading, alphabet, codes = self._box.rows(
            170, _ROW * len(sheet.exercises), FILL, 170, 110, 320 * len(sheet.codes), gap=20
        )
        self._draw_head(head)
        for exercise, row in zip(sheet.exercises, sums.grid(1, len(sheet.exercises)), strict=True):
            question, answer = row.columns(FILL, _ANSWER_WIDTH, gap=30)
            self._ask(exercise.question, question)
            self._leave_line(exercise.answer, answer)
        with canvas.at(chart.x, chart.y, scale=_CHART_ZOOM):
            enlarged = Box(0, 0, chart.w / _CHART_ZOOM, chart.h / _CHART_ZOOM)
            draw_figure(canvas, enlarged, sheet.figure._replace(sentence=""))
        question, answer = reading.rows(60, FILL)
        self._ask(tr("Say in one sentence what the chart shows."), question)
        self._leave_line(sheet.figure.sentence, answer.inset(_NUMBER_WIDTH, 0))
        self._draw_alphabet(alphabet)
        for task, row in zip(sheet.codes, codes.grid(1, len(sheet.codes)), strict=True):
            self._draw_code(task, row)

    def _draw_head(self, box: Box) -> None:
        titles, name = box.columns(FILL, _ANSWER_WIDTH, gap=30)
        title, subject = titles.rows(100, FILL)
        words = tr("Answers") if self._answered else tr("Chance and codes")
        self._write(words, title, TITLE.sized(76).aligned(LEFT))
        self._write(self._sheet.subject, subject, _QUESTION.coloured(MUTED))
        if not self._answered:
            self._write(tr("Name"), name._replace(y=name.y + 104, h=40), _QUESTION.coloured(MUTED))
            self._leave_line("", name._replace(h=110))

    def _draw_alphabet(self, box: Box) -> None:
        for position, cell in enumerate(box.cells(len(ALPHABET))):
            self._canvas.panel(cell.inset(2), PANEL, LINE, 8, 2)
            letter, numeral = cell.inset(0, 4).rows(60, FILL)
            draw_symbol(self._canvas, letter, ALPHABET[position].upper(), CREAM, Face.BOLD)
            self._canvas.text(str(position), numeral, BODY.engraved(32))

    def _draw_code(self, task: CodeTask, box: Box) -> None:
        question, given, answer, _ = box.rows(FILL, _CELL, _CELL, 10, gap=6)
        self._ask(task.question, question)
        rows = (given, task.given, PANEL, CREAM), (answer, task.answer, GROUND, ORANGE)
        for row, text, fill, ink in rows:
            for symbol, cell in zip(text, row.cells(len(text), _CELL), strict=True):
                self._canvas.panel(cell.inset(3, 0), fill, MUTED, 8, 2.5)
                if row is given or self._answered:
                    draw_symbol(self._canvas, cell.inset(6), symbol.upper(), ink, Face.BOLD)

    def _ask(self, question: Text, box: Box) -> None:
        self._count += 1
        numeral, words = box.columns(_NUMBER_WIDTH, FILL)
        self._write(number(self._count), numeral, STRONG.sized(40).aligned(LEFT))
        self._write(question, words, _QUESTION)

    def _leave_line(self, answer: Text, box: Box) -> None:
        self._canvas.fill(self._facing(box._replace(y=box.bottom - 10, h=2)), MUTED)
        if self._answered:
            self._write(answer, box._replace(h=box.h - 10), _ANSWER)

    def _write(self, text: Text, box: Box, style: Style) -> None:
        if self._sheet.right_to_left:
            style = style.aligned(RIGHT - style.align)
        self._canvas.text(text, self._facing(box), style)

    def _facing(self, box: Box) -> Box:
        return box.mirrored(self._box) if self._sheet.right_to_left else box
