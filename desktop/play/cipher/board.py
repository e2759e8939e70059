"""The wheel beside three rows of tiles and a note on the working."""

from PySide6.QtWidgets import QWidget

from desktop.play.cipher.wheel import Wheel
from desktop.ui.assets import Face
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import CREAM, GOLD, MUTED, TEAL
from desktop.ui.panel import Label, Panel, place_all
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.tiles import draw_slot, draw_tile, tile_boxes
from desktop.ui.typeset import BODY, RIGHT, STRONG, TITLE
from engine.cipher import Working


def spoken(symbol: str) -> Text:
    return tr("space") if symbol == " " else symbol.upper()


class TileRow(Panel):
    def __init__(self, parent: QWidget, name: Text, text: str, colour: str, face: Face) -> None:
        super().__init__(parent)
        self._name, self.text, self._colour, self._face = name, text, colour, face
        self.state = -1, -1

    def reveal(self, count: int, current: int) -> None:
        if (count, current) != self.state:
            self.state = count, current
            self.set_caption(joined(self._name, joined(*map(spoken, self.text[:count])), by=": "))

    def paint(self, canvas: Canvas, box: Box) -> None:
        count, current = self.state
        name, tiles = box.columns(190, FILL, gap=16)
        canvas.text(self._name, name, BODY.coloured(MUTED).aligned(RIGHT))
        tiles = tiles.inset(6)
        boxes = tile_boxes(tiles, len(self.text), tiles.h / 1.3)
        for index, tile in enumerate(boxes):
            tile = tile.moved(tiles.x - boxes[0].x, 0)
            if index == current:
                canvas.fill(tile.inset(-5), TEAL, tile.w * 0.14 + 5)
            if index < count:
                draw_tile(canvas, tile, self.text[index], self._colour, self._face)
            else:
                draw_slot(canvas, tile)


class Board(Panel):
    def __init__(self, parent: QWidget, headline: Text, detail: Text, working: Working) -> None:
        super().__init__(parent)
        self.headline = Label(self, headline, TITLE)
        self.detail = Label(self, detail)
        self.wheel = Wheel(self)
        given, found = (tr("Word"), tr("Secret"))[:: working.direction]
        self.given = TileRow(self, given, working.text, CREAM, Face.TITLE)
        # The key keeps its case, which the title face cannot show.
        self.key = TileRow(self, tr("Key"), working.full_key, GOLD, Face.BOLD)
        self.found = TileRow(self, found, working.result, TEAL, Face.TITLE)
        self.note = Label(self, "", STRONG.sized(32))

    def reveal(self, key_letters: int, results: int, current: int) -> None:
        self.given.reveal(len(self.given.text), current)
        self.key.reveal(key_letters, current)
        self.found.reveal(results, current)

    def arrange(self, box: Box) -> None:
        headline, detail, body = box.inset(28, 10).rows(86, 96, FILL)
        if self.look.portrait:
            wheel, self._card = body.rows(FILL, 620, gap=20)
        else:
            wheel, self._card = body.centred(1600).columns(
                min(body.h - 34, body.w * 0.44), FILL, gap=24
            )
            self._card = self._card.centred(h=640)
        *rows, note = self._card.inset(14, 20).moved(0, 10).rows(120, 120, 120, FILL, gap=4)
        width = 218 + len(self.given.text) * 89
        rows = [row.centred(width + 120) for row in rows]
        parts = self.headline, self.detail, self.wheel, self.given, self.key, self.found, self.note
        place_all(parts, (headline, detail, wheel, *rows, note))

    def paint(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(self._card, radius=32)
