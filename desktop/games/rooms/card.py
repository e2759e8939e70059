"""The game on the home screen."""

from desktop.games.rooms.poster import draw_rooms_poster
from desktop.play.parts import Card
from desktop.ui.phrases import tr

CARD = Card(
    tr("Monster Battle"),
    tr("Open the doors. Will you get through?"),
    draw_rooms_poster,
    has_choices=False,
)
