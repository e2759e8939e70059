"""The game on the home screen."""

from desktop.games.bullseye.poster import draw_bullseye_poster
from desktop.play.parts import Card
from desktop.ui.phrases import tr

CARD = Card(
    tr("Bullseye"), tr("Pick your dice. Hit the target!"), draw_bullseye_poster, has_choices=True
)
