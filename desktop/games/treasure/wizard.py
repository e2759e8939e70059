"""Sets up a run: how many stages, and a seed if wanted."""

from desktop.games.temple.actors import door
from desktop.games.temple.wall import AMETHYST, draw_wall
from desktop.games.treasure.screen import TreasureScreen, load_oracle
from desktop.games.treasure.wording import gold, stage_count
from desktop.play.exhibit import Exhibit
from desktop.play.seed_page import seed_page
from desktop.store.settings import Setup
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.job import Job
from desktop.ui.label import Label, Picture
from desktop.ui.layout import Card, Narrow
from desktop.ui.phrases import tr
from desktop.ui.stepper import Stepper
from desktop.ui.wizard import Page, WizardScreen
from engine.treasure.settings import QUICK_STAGES, STAGE_COUNTS, TreasureSettings


class StagesPage(Page):
    def __init__(self, exhibit: Exhibit, stages: int = QUICK_STAGES) -> None:
        super().__init__(
            tr("How many stages?"), lambda: self._set(exhibit.chance.choice(STAGE_COUNTS))
        )
        self._temple = Picture(self, "", self._draw_temple)
        self._stepper = Stepper(self, tr("Stages"), STAGE_COUNTS, stages, self._set, stage_count)
        self._forecast = Label(self)
        self._solving = Job(self, self._show_forecast)
        controls = Card(self, Narrow(self, self._stepper, 520), self._forecast)
        self.set_body(self._temple, Narrow(self, controls, 900))
        self._set(stages)

    @property
    def setup(self) -> Setup:
        return Setup("treasure", None, self._stepper.value)

    def _set(self, stages: int) -> None:
        self._stepper.set_value(stages)
        self._temple.set_caption(stage_count(stages))
        self._forecast.set_text("")
        self._solving.run(lambda _: load_oracle(stages).starting_value())

    def _show_forecast(self, mean: float) -> None:
        self._forecast.set_text(tr("The Oracle brings home {gold} on average.", gold=gold(mean)))

    def _draw_temple(self, canvas: Canvas, box: Box) -> None:
        """An open door and a closed one for each stage."""
        draw_wall(canvas, box, AMETHYST)
        stages, inner = self._stepper.value, box.inset(20, box.h * 0.08)
        across = (stages + 1) // 2 if self.look.portrait else stages
        cells = inner.centred(across * 220).flow(stages, across, gap=16)
        for cell in cells:
            for opened, row in zip((1, 0), cell.grid(1, 2, gap=10), strict=True):
                for actor in door(row.cx, row.bottom, min(row.w / 390, row.h / 560), opened):
                    actor.draw(canvas)


class TreasureWizard(WizardScreen):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(exhibit.screens.pop)
        self._exhibit = exhibit
        self.stages, self.seed = StagesPage(exhibit), seed_page(exhibit)
        self.begin((self.stages, self.seed))

    def finish(self) -> None:
        settings = TreasureSettings(self.stages.setup.size, self.seed.value)
        self._exhibit.screens.replace(TreasureScreen(self._exhibit, settings))
