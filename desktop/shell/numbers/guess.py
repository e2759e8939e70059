"""The visitor's guess, and the running score that it is held against."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.play.charts.thousand import GAMES, Scenery
from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.look import GOLD, GROUND, LINE, ORANGE, PANEL, TEAL
from desktop.ui.panel import Block, Panel, place_all
from desktop.ui.phrases import number
from desktop.ui.typeset import STRONG, Style, measure

_TOKENS = 10  # on a button, for all the games
_EACH = GAMES // _TOKENS
_NUMBER = STRONG.sized(28)


class Guesses(Panel):
    """A button for each hundred, which shows it as so many of ten tokens."""

    def __init__(self, parent: QWidget, scenery: Scenery, chosen: Callable[[int], object]) -> None:
        super().__init__(parent)
        self.buttons = {
            wins: _Guess(self, scenery, wins, partial(chosen, wins))
            for wins in range(_EACH, GAMES, _EACH)
        }

    def mark(self, guess: int | None) -> None:
        for wins, button in self.buttons.items():
            button.set_on(wins == guess)

    def arrange(self, box: Box) -> None:
        place_all(
            self.buttons.values(),
            box.inset(0, 6).centred(h=900).cells(len(self.buttons), widest=190),
        )

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(box.inset(-2), GROUND)


class _Guess(Button):
    radius: float = 20

    def __init__(
        self, parent: QWidget, scenery: Scenery, wins: int, action: Callable[[], object]
    ) -> None:
        super().__init__(parent, number(wins), action)
        self._scenery, self._wins = scenery, wins

    def paint_face(self, canvas: Canvas, box: Box, colour: str) -> None:
        text = measure(self.face, _NUMBER, canvas.look)
        picture, words = box.inset(0, 10).rows(FILL, text.height, gap=6)
        canvas.write(text, words, _NUMBER.coloured(colour))
        well = picture.inset(10, 0)
        canvas.fill(well, GROUND, 12)
        across = 1 if well.h > well.w * _TOKENS / 2 else 2
        cells = well.inset(6).fitted(across**2 / _TOKENS).grid(across, _TOKENS // across)
        for count, cell in enumerate(reversed(cells)):
            token = cell.inset(cell.w * 0.08)
            if count * _EACH < self._wins:
                _draw_token(canvas, token, self._scenery, won=True)
            else:
                canvas.fill(token.inset(token.w * 0.36), LINE, ROUND)


class Score(Block):
    """A bar for all the games: won from the left, lost from the right."""

    def __init__(self, parent: QWidget, scenery: Scenery) -> None:
        super().__init__(parent)
        self._scenery = scenery
        self.show_score(0, 0, None, None)

    def show_score(self, won: int, lost: int, guess: int | None, exact: float | None) -> None:
        self._score = won, lost, guess, exact
        self.update()

    def needs(self, width: float) -> tuple[float, float]:
        return 0, measure(number(GAMES), _NUMBER, self.look).height + 18

    def paint(self, canvas: Canvas, box: Box) -> None:
        won, lost, guess, exact = self._score
        digits = measure(number(GAMES), _NUMBER, canvas.look)
        token, count = digits.size, digits.width + 10
        row = box.centred(1300 * canvas.look.text_scale)
        win, wins, middle, losses, loss = row.columns(token, count, FILL, count, token, gap=6)
        bar = middle.centred(h=box.h * 0.42)
        canvas.panel(bar.inset(-2), PANEL, LINE, radius=2)
        for is_won, games, mark, words, colour in (
            (True, won, win, wins, TEAL),
            (False, lost, loss, losses, ORANGE),
        ):
            _draw_token(canvas, mark.fitted(), self._scenery, won=is_won)
            _write_digits(canvas, words, games, _NUMBER.coloured(colour))
            part = bar._replace(w=bar.w * games / GAMES)
            canvas.fill(part if is_won else part.mirrored(bar), colour)
        if guess is not None:
            medal = box.h - 4
            canvas.art(
                "bust-visitor", Box.around(bar.x + bar.w * guess / GAMES, box.cy, medal, medal)
            )
        if exact is not None:
            pin = Box.around(bar.x + bar.w * exact, box.cy, 12, box.h)
            canvas.panel(pin, GOLD, GROUND, ROUND, 3)


def _draw_token(canvas: Canvas, box: Box, scenery: Scenery, *, won: bool) -> None:
    canvas.cached(f"{scenery.token} {won}", box, lambda on, area: scenery.token(on, area, won))


def _write_digits(canvas: Canvas, box: Box, count: int, style: Style) -> None:
    """One by one, or each frame's new number would be typeset, and fill the cache of texts."""
    digits = [measure(digit, style, canvas.look) for digit in str(number(count))]
    widths = [digit.width for digit in digits]
    for digit, cell in zip(
        digits, box.centred(sum(widths) + len(widths)).columns(*widths, gap=1), strict=True
    ):
        canvas.write(digit, cell, style)
