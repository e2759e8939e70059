"""The game on the home screen."""

from desktop.games.dice.poster import draw_dice_poster
from desktop.play.parts import Card
from desktop.ui.phrases import tr

CARD = Card(
    "HorseDiceCipher",
    tr("Throw the dice. Don’t spell the word!"),
    draw_dice_poster,
    has_choices=False,
)
