"""How a game of Bullseye ends: the celebration, the score and the ways on."""

from functools import partial
from typing import TYPE_CHECKING

from desktop.games.bullseye.party import Rival
from desktop.games.bullseye.pictures import draw_choice
from desktop.games.bullseye.wording import choice_name
from desktop.play.cipher.show import CipherShow
from desktop.play.recorder import Result
from desktop.play.review.record import Review
from desktop.play.review.screen import ReviewScreen
from desktop.play.views import Finale
from desktop.ui.button import Button
from desktop.ui.phrases import percent, tr
from engine.analysis import Analysis
from engine.bullseye.events import GameLost
from engine.bullseye.game import State, mover
from engine.bullseye.score import look_back, score
from engine.bullseye.table import Choice, other

if TYPE_CHECKING:
    from desktop.games.bullseye.screen import BullseyeScreen


def result_of(game: BullseyeScreen, end: GameLost) -> Result:
    """Between friends a visitor always wins, and no score is kept."""
    rival = game.party.rival
    points = None if rival is Rival.FRIEND else score(game.advisor.solution, _analysis(game, 0))
    return Result(other(end.loser) in game.party.visitors, points, game.hinted, rival.value)


def make_ending(game: BullseyeScreen, end: GameLost) -> Finale:
    show = CipherShow(game, game.exhibit, "x", "y", end.working)
    show.onward = Button(
        game.bar, tr("Luck or skill?"), partial(_review, game, 0), "clover", main=True
    )
    return show


def _analysis(game: BullseyeScreen, seat: int) -> Analysis[State, Choice]:
    return look_back(game.advisor.solution, game.settings, game.playback.steps, seat)


def _review(game: BullseyeScreen, seat: int) -> None:
    review = Review(
        _analysis(game, seat),
        measure=tr("Your chance to win"),
        amount=percent,
        ceiling=1,
        name_choice=lambda state, choice: choice_name(state.table.hands[mover(state)], choice),
        draw_choice=partial(draw_choice, game.party.personas),
    )
    game.exhibit.screens.push(ReviewScreen(game.exhibit, review, game.play_again))
