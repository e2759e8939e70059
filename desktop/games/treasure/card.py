"""The game on the home screen."""

from desktop.games.treasure.poster import draw_treasure_poster
from desktop.play.parts import Card
from desktop.ui.phrases import tr

CARD = Card(
    tr("Treasure Run"),
    tr("One more door, or home with the gold?"),
    draw_treasure_poster,
    has_choices=True,
)
