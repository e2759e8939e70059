"""Treasure Run in The numbers: what skill is worth, and a map of best play."""

from desktop.games.treasure.wizard import StagesPage
from desktop.games.treasure.wording import WAY_ICONS, WAY_NAMES, gold, signed, stage_count
from desktop.play.charts.figure import Figure, Mark, Series, Shape
from desktop.play.charts.study import SetupPages, Study, Topic
from desktop.play.exhibit import Exhibit
from desktop.store.settings import Setup
from desktop.ui.look import GOLD, PANEL, TEAL
from desktop.ui.phrases import tr
from engine.rooms.events import Character, Room
from engine.rooms.rules import HERO, enter_room
from engine.treasure.events import Way
from engine.treasure.rules import ROOM_CHANCES, reach_fork
from engine.treasure.settings import QUICK_STAGES

_REGAINED = 10  # by the hero on the map: as much as one good prize gives
_MAPPED_CHANGES = (10, 5, 0, *range(-10, -31, -2))
_MAPPED_HIT_POINTS = range(HERO.hit_points, 0, -5)


def _skill(setup: Setup) -> Figure:
    from engine.treasure.solver import MeanGold, best_play, blind_play, careful_play

    habits = {
        tr("Never go home"): blind_play,
        tr("Go home in time"): careful_play,
        tr("The Oracle"): best_play,
    }
    blind, _, best = means = [MeanGold(setup.size, habit).at_start for habit in habits.values()]
    return Figure(
        "skill",
        tr("What skill is worth"),
        tr(
            "Always taking the open door brings {blind} on average. The best choices bring {best}.",
            blind=gold(blind),
            best=gold(best),
        ),
        tr("Way of playing"),
        tr("Average gold"),
        list(habits),
        [Series(tr("Average gold"), means)],
        shares=False,
    )


def _best_play(setup: Setup) -> Figure:
    from engine.treasure.oracle import oracle

    stage = setup.size // 2 + 1
    by_change = {enter_room(1, room, HERO).change: room for room, _ in ROOM_CHANCES}

    def best(hit_points: int, room: Room) -> Way:
        held = HERO.hit_points + _REGAINED - hit_points
        return oracle(setup.size).best(
            reach_fork(stage, setup.size, Character(hit_points, 0), held, room)
        )

    return Figure(
        "best-play",
        tr("The best way to go"),
        tr(
            "In stage {stage}, with no XP, if your HP and gold add up to {total}.",
            stage=stage,
            total=HERO.hit_points + _REGAINED,
        ),
        tr("What the open door does to your HP"),
        tr("Your HP"),
        [signed(change) for change in _MAPPED_CHANGES],
        [
            Series(
                tr("{points} HP", points=hit_points),
                [best(hit_points, by_change[change]) for change in _MAPPED_CHANGES],
                Shape.MAP,
            )
            for hit_points in _MAPPED_HIT_POINTS
        ],
        key=[
            Mark(WAY_NAMES[way], colour, WAY_ICONS[way])
            for way, colour in zip(Way, (GOLD, PANEL, TEAL), strict=True)
        ],
        rows=_MAPPED_HIT_POINTS,
    )


def _ask(exhibit: Exhibit, setup: Setup) -> SetupPages:
    page = StagesPage(exhibit, setup.size)
    return SetupPages([page], lambda: page.setup)


STUDY = Study(
    start=Setup("treasure", None, QUICK_STAGES),
    describe=lambda setup: stage_count(setup.size),
    topics=(Topic(tr("Skill"), _skill), Topic(tr("Best play"), _best_play)),
    ask=_ask,
)
