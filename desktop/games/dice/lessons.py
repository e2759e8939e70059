"""How to play HorseDiceCipher."""

from desktop.games.dice.poster import draw_throw
from desktop.games.table.number_line import draw_sums
from desktop.games.table.rack import draw_penalty
from desktop.games.table.seats import COMPUTER, MEDIATOR, VISITOR
from desktop.play.help import Lesson
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import GOLD, ORANGE
from desktop.ui.phrases import tr
from desktop.ui.tiles import draw_tile, tile_boxes
from engine.cipher import cipher


def _throws(canvas: Canvas, box: Box) -> None:
    throws = (VISITOR, (2, 4, 1)), (MEDIATOR, (5, 3, 4)), (COMPUTER, (6, 2, 6))
    for cell, (seat, values) in zip(box.cells(3, 260, gap=10), throws, strict=True):
        bust, bowl = cell.centred(h=230).rows(76, FILL, gap=4)
        canvas.art(seat.bust, bust.fitted())
        draw_throw(canvas, bowl, (6, 6, 6), values, seat.colour)


def _exchange(canvas: Canvas, box: Box, sums: tuple[int, int, int], sign: str) -> None:
    line, mark, tile = box.centred(700, 170).columns(FILL, 50, 76, gap=8)
    draw_sums(canvas, line, range(3, 19), sums)
    canvas.icon(sign, mark.centred(h=44), ORANGE if sign == "plus" else VISITOR.colour)
    draw_penalty(canvas, tile_boxes(tile, 1)[0], "h")


def _secret(canvas: Canvas, box: Box) -> None:
    word, arrow, secret = box.centred(700).columns(FILL, 70, FILL, gap=10)
    for row, text, colour in (word, "hay", ORANGE), (secret, cipher("hay", "sun").result, GOLD):
        for tile, letter in zip(tile_boxes(row, 3), text, strict=True):
            draw_tile(canvas, tile, letter, colour)
    canvas.icon("arrow-right", arrow.centred(h=52))


LESSONS = (
    Lesson(
        tr("You, the Computer and the Mediator each throw three dice and add them up."), _throws
    ),
    Lesson(
        tr("The player with the lower sum must take a letter."),
        lambda canvas, box: _exchange(canvas, box, (12, 6, 11), "plus"),
    ),
    Lesson(
        tr("A player whose sum beats the Mediator’s gives a letter back."),
        lambda canvas, box: _exchange(canvas, box, (9, 15, 8), "minus"),
    ),
    Lesson(tr("Whoever holds the whole word loses. Then the word becomes a secret code."), _secret),
)
