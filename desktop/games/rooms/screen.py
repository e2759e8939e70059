"""Monster Battle being played."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from desktop.games.rooms.choreography import script
from desktop.games.rooms.finale import WalkFinale
from desktop.games.rooms.lessons import LESSONS
from desktop.games.rooms.transcript import rooms_lines
from desktop.games.rooms.view import RoomView
from desktop.games.rooms.wording import history_row
from desktop.play.exhibit import Exhibit
from desktop.play.luck_screen import LuckScreen
from desktop.play.match import Match
from desktop.play.playback import Playback
from desktop.play.recorder import Result
from desktop.store.settings import Setup
from desktop.ui.job import Job
from desktop.ui.phrases import Text, at_most, percent, tr
from desktop.ui.table import RowsModel
from engine.rooms import game
from engine.rooms.events import Character, RoomEntered, WalkEnded
from engine.rooms.settings import RoomsSettings


def chance_to_get_through(hero: Character, rooms_left: int) -> tuple[float, Text]:
    from engine.rooms.odds import EXACT_ROOMS, survival_from

    chance = survival_from(hero, rooms_left)
    if rooms_left <= EXACT_ROOMS or not chance:
        return chance, percent(chance)
    return chance, at_most(chance)


class RoomsScreen(LuckScreen[RoomEntered, WalkEnded]):
    lessons = LESSONS
    history_shares = (2.2, 6, 3.2, 1.6, 1.6)

    def __init__(self, exhibit: Exhibit, settings: RoomsSettings) -> None:
        setup = Setup("rooms", None, settings.rooms)
        super().__init__(exhibit, tr("Monster Battle"), setup, settings.seed)
        self.settings = settings
        self.view = RoomView(self, settings)
        headers = tr("Room"), tr("Found"), tr("Change"), tr("HP"), tr("XP")
        self.wire(
            Match(self, game, game.start(settings)),
            Playback(self, script, exhibit.pace),
            self.view,
            RowsModel(self, headers, history_row),
        )
        self.offer_step(tr("Open the door"), "door-open")
        self._odds = Job(self, self._show_chance)
        self.playback.caught_up.connect(self._reckon)
        self._reckon()

    def _reckon(self) -> None:
        walk: game.WalkState = self.match.state
        self._odds.run(lambda _: chance_to_get_through(walk.hero, len(walk.rooms) - walk.entered))

    def _show_chance(self, chance: tuple[float, Text]) -> None:
        self.view.meter.set_chance(
            chance[0], tr("Chance to get through: {chance}", chance=chance[1])
        )

    def make_finale(self, end: WalkEnded) -> WalkFinale:
        self.view.stage.prepare()
        return WalkFinale(self, self.exhibit.pace, self.settings, self.playback.steps, end)

    def result(self, end: WalkEnded) -> Result:
        return Result(end.survived)

    def again(self, seed: int) -> Self:
        return type(self)(self.exhibit, replace(self.settings, seed=seed))

    def summary(self, end: WalkEnded) -> Iterable[Text]:
        yield tr("%Ln room(s)", n=self.settings.rooms)
        yield tr("You win") if end.survived else tr("You lose")

    def console_lines(self) -> Iterable[str]:
        return rooms_lines(self.settings)
