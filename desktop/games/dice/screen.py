"""HorseDiceCipher being played."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Self

from desktop.games.dice.choreography import script
from desktop.games.dice.lessons import LESSONS
from desktop.games.dice.table import DiceTable
from desktop.games.dice.transcript import dice_transcript
from desktop.games.dice.wording import history_row, verdict, visitor_persona
from desktop.games.table.seats import COMPUTER, MEDIATOR
from desktop.play.cipher.ceremony import Verdict
from desktop.play.cipher.ending import Ending
from desktop.play.cipher.suggestions import friendly_pair
from desktop.play.exhibit import Exhibit
from desktop.play.luck_screen import LuckScreen
from desktop.play.match import Match
from desktop.play.playback import Playback
from desktop.play.recorder import Result
from desktop.store.settings import Setup
from desktop.ui.button import Button
from desktop.ui.job import Job
from desktop.ui.phrases import Text, joined, percent, tr
from desktop.ui.table import RowsModel
from engine.dice import game
from engine.dice.events import GameLost, Player, RoundPlayed
from engine.dice.settings import DiceSettings, format_sides

if TYPE_CHECKING:
    from engine.dice.odds import DiceOdds


def calculate_odds(sides: tuple[int, int, int], letters: int) -> DiceOdds:
    from engine.dice.odds import dice_odds

    return dice_odds(sides, letters)


class DiceScreen(LuckScreen[RoundPlayed, GameLost]):
    lessons = LESSONS
    history_shares = (2, 2.4, 4, 4)

    def __init__(self, exhibit: Exhibit, settings: DiceSettings) -> None:
        setup = Setup("dice", settings.sides, len(settings.word))
        super().__init__(exhibit, "HorseDiceCipher", setup, settings.seed)
        self.settings = settings
        self.table = DiceTable(self, settings)
        headers = tr("Round"), MEDIATOR.name, visitor_persona(settings).name, COMPUTER.name
        self.wire(
            Match(self, game, game.start(settings)),
            Playback(self, script, exhibit.pace),
            self.table,
            RowsModel(self, headers, partial(history_row, settings.word)),
        )
        self.offer_step(tr("Roll the dice"), "dice")
        self._odds: DiceOdds | None = None
        self._seen: game.DiceState = self.match.state
        self.playback.caught_up.connect(self._catch_up)
        Job(self, self._take_odds).run(lambda _: calculate_odds(settings.sides, setup.size))

    def _take_odds(self, odds: DiceOdds) -> None:
        self._odds = odds
        self._show_chance()

    def _catch_up(self) -> None:
        self._seen = self.match.state
        self._show_chance()

    def _show_chance(self) -> None:
        if not self._odds:
            return
        if loser := self._seen.loser:
            chance = float(loser is Player.COMPUTER)
        else:
            chance = 1 - float(self._odds.visitor_loses[self._seen.held])
        self.table.meter.set_chance(
            chance, tr("Your chance to win: {chance}", chance=percent(chance))
        )

    def make_finale(self, end: GameLost) -> Ending:
        facts = joined(
            tr("%Ln round(s)", n=end.rounds),
            tr("Seed {seed}", seed=str(self.settings.seed)),
            by="  ·  ",
        )
        visitor, won = visitor_persona(self.settings), self.result(end).won
        winner, loser = (visitor, COMPUTER) if won else (COMPUTER, visitor)
        headline = verdict(self.settings, end)
        outcome = Verdict(winner, loser, won, end.working, facts, headline)
        ending = Ending(self, self.exhibit, outcome)
        ending.buttons.append(
            Button(self, tr("Workshop"), self.exhibit.workshop_wanted.emit, "key")
        )
        return ending

    def result(self, end: GameLost) -> Result:
        return Result(won=end.loser is Player.COMPUTER)

    def again(self, seed: int) -> Self:
        settings = self.settings
        if seed != settings.seed:
            word, key = friendly_pair(self.exhibit, len(settings.word), unlike=settings.word)
            settings = replace(settings, seed=seed, word=word, key=key)
        return type(self)(self.exhibit, settings)

    def summary(self, end: GameLost) -> Iterable[Text]:
        yield joined(tr("Dice"), format_sides(self.settings.sides, "×"), by=": ")
        yield verdict(self.settings, end)
        yield joined(tr("Word"), end.working.text, by=": ")
        yield joined(tr("Key"), end.working.full_key, by=": ")
        yield tr("The result is {text}.", text=f"“{end.working.result}”")

    def console_lines(self) -> Iterable[str]:
        return dice_transcript(replace(self.settings, name=self.settings.name or "Visitor"))
