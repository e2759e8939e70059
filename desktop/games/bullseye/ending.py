"""How a game of Bullseye ends: the celebration, the score and the ways on."""

from functools import partial
from typing import TYPE_CHECKING

from desktop.games.bullseye.party import Rival
from desktop.games.bullseye.pictures import draw_choice
from desktop.games.bullseye.tally import Tally
from desktop.games.bullseye.wording import choice_name
from desktop.play.cipher.ceremony import Verdict
from desktop.play.cipher.ending import Ending
from desktop.play.recorder import Result
from desktop.play.review.record import Review
from desktop.play.review.remark import Remark
from desktop.play.review.screen import ReviewScreen
from desktop.play.review.standing import StandingRow
from desktop.ui.button import Button
from desktop.ui.label import Label
from desktop.ui.layout import Card, Column
from desktop.ui.look import GOLD
from desktop.ui.panel import descendants
from desktop.ui.phrases import joined, number, percent, tr
from desktop.ui.screen import MARGIN
from desktop.ui.typeset import STRONG
from engine.analysis import Analysis
from engine.bullseye.events import GameLost
from engine.bullseye.game import State, mover
from engine.bullseye.score import PERFECT, look_back, score
from engine.bullseye.table import Choice, other

if TYPE_CHECKING:
    from desktop.games.bullseye.screen import BullseyeScreen

_MACHINE_WINS = {
    Rival.FOAL: tr("The Foal wins this time"),
    Rival.ORACLE: tr("The Oracle wins this time"),
}
_SCORE = STRONG.sized(36).coloured(GOLD)


class _Ending(Ending):
    def restyle(self) -> None:
        """In the largest text, the standing makes way for the wheel. The score stays."""
        super().restyle()
        for remark in descendants(self, Remark):
            remark.setVisible(self.in_scene or self.look.portrait or self.look.text_scale < 2)


def result_of(game: BullseyeScreen, end: GameLost) -> Result:
    """Between friends a visitor always wins, and no score is kept."""
    rival = game.party.rival
    points = None if rival is Rival.FRIEND else score(game.advisor.solution, _analysis(game, 0))
    return Result(other(end.loser) in game.party.visitors, points, game.hinted, rival.value)


def make_ending(game: BullseyeScreen, end: GameLost) -> Ending:
    result, personas, winner = result_of(game, end), game.party.personas, other(end.loser)
    facts = tr("%Ln round(s)", n=end.after.round)
    headline = "" if result.won else _MACHINE_WINS[game.party.rival]
    rivals = personas[winner], personas[end.loser]
    ending = _Ending(game, game.exhibit, Verdict(*rivals, result.won, end.working, facts, headline))
    if result.score is None:
        _offer_both_reviews(game, ending)
        tally = Tally(ending, game.party.after_win(winner))
        ending.add(tally)
        ending.set_caption(joined(ending.caption, tally.caption, by=". "))
    else:
        review = partial(_review, game, 0)
        ending.onward = Button(game.bar, tr("Luck or skill?"), review, "clover")
        _show_score(game, ending, int(result.score))
    ending.buttons.append(Button(game.bar, tr("Change rival"), game.change_rival, "user-group"))
    return ending


def _show_score(game: BullseyeScreen, ending: Ending, points: int) -> None:
    standing = game.exhibit.store.visits.standing(game.setup, points, game.party.rival.value)
    own = Label(ending, tr("Score: {score} of {most}", score=points, most=PERFECT), _SCORE)
    card = Card(ending, own)
    card.margin = 26, 6
    ranks = StandingRow(ending, standing, points, number, hinted=game.hinted)
    ranks.insert(0, card)
    ending.add(Column(ending, ranks, margin=(MARGIN, 0)))
    told = (label.caption for label in descendants(ranks, Label))
    ending.set_caption(joined(ending.caption, *told, by=". "))


def _offer_both_reviews(game: BullseyeScreen, ending: Ending) -> None:
    for seat, persona in enumerate(game.party.personas):
        name = joined(persona.name, tr("Luck or skill?"), by=": ")
        review = Button(game.bar, name, partial(_review, game, seat), "clover")
        ending.buttons.insert(seat, review.showing(persona.name))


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
        face=game.party.personas[seat].bust,
    )
    game.exhibit.screens.push(ReviewScreen(game.exhibit, review, game.play_again))
