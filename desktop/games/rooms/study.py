"""Monster Battle's figures."""

from enum import Enum
from types import NoneType

import numpy as np

from desktop.games.rooms.thousand import THOUSAND
from desktop.play.charts.figure import Figure, Series, Shape, bulk, gap
from desktop.play.charts.study import Find, Seeds, SetupPages, Study, Topic
from desktop.play.exhibit import Exhibit
from desktop.store.settings import Setup
from desktop.ui.phrases import at_most, joined, number, percent, tr
from engine.progress import Progress
from engine.rooms.census import RoomsOrder, rooms_census
from engine.rooms.events import Character, Prize
from engine.rooms.odds import EXACT_ROOMS, rooms_odds
from engine.rooms.tables import ROOMS, room_chances


def _ask(exhibit: Exhibit, setup: Setup) -> SetupPages:
    from desktop.games.rooms.rooms_page import RoomsPage

    page = RoomsPage(exhibit, str(setup.size))
    return SetupPages([page], lambda: page.setup)


def _survival(setup: Setup) -> Figure:
    odds, rooms = rooms_odds(setup.size), setup.size
    chance = percent(odds.survival, 1)
    sentence = tr(
        "Of all who set out, {chance} get through {rooms} rooms.", chance=chance, rooms=rooms
    )
    if not odds.exact:
        sentence = tr(
            "The first {exact} rooms show that {chance} get through {rooms}.",
            chance=at_most(odds.survival),
            exact=EXACT_ROOMS,
            rooms=rooms,
        )
    series = [Series(tr("Still standing"), odds.curve.tolist(), Shape.LINE)]
    return Figure(
        "survival",
        tr("Who gets through?"),
        sentence,
        tr("Rooms"),
        tr("Chance to win"),
        range(odds.rooms + 1),
        series,
    )


def _endings(setup: Setup) -> Figure:
    odds = rooms_odds(setup.size)
    worst = int(odds.endings.argmax())
    sentence = tr(
        "More walks end in room {number} than in any other: {chance} of all.",
        number=worst,
        chance=percent(float(odds.endings[worst]), 1),
    )
    series = [Series(tr("Chance"), odds.endings[1:].tolist())]
    return Figure(
        "endings",
        tr("Where do heroes fall?"),
        sentence,
        tr("Room"),
        tr("Chance"),
        range(1, odds.rooms + 1),
        series,
    )


def _final_hp(setup: Setup) -> Figure:
    odds = rooms_odds(setup.size)
    left = odds.final_hp[1:]
    mean = float(left @ np.arange(1, len(left) + 1) / left.sum())
    sentence = tr(
        "After {rooms} rooms, {standing} still stand, with {mean} HP on average.",
        rooms=odds.rooms,
        standing=percent(odds.survival, 1),
        mean=number(mean, 1),
    )
    values = left.tolist()
    series = [Series(tr("Chance"), values)]
    return Figure(
        "final-hp",
        tr("How much is left?"),
        sentence,
        tr("HP at the end"),
        tr("Chance"),
        range(1, len(values) + 1),
        series,
        drawn=bulk(values),
    )


def _doors(_: Setup) -> Figure:
    def chance(kind: type) -> float:
        return float(room_chances()[[isinstance(room, kind) for room in ROOMS]].sum())

    kinds = {tr("A monster"): Character, tr("A prize"): Prize, tr("Nothing"): NoneType}
    return Figure(
        "doors",
        tr("What is behind a door?"),
        tr("Monsters take more than prizes give, so a longer walk is harder to win."),
        tr("Room"),
        tr("Chance"),
        list(kinds),
        [Series(tr("Chance"), [chance(kind) for kind in kinds.values()])],
    )


class _Census:
    def __init__(self, setup: Setup, progress: Progress) -> None:
        self._census = census = rooms_census(setup.size, progress)
        odds = rooms_odds(setup.size)
        ideal = percent(odds.survival, 2)
        sentence = tr(
            "With real seeds {real} get through; with ideal luck, {ideal}.",
            real=percent(census.survival, 2),
            ideal=ideal if odds.exact else at_most(odds.survival),
        )
        series = [
            Series(tr("Ideal"), odds.endings[1:].tolist()),
            Series(tr("Real seeds"), census.endings[1:].tolist(), Shape.LINE),
        ]
        title, rooms = tr("All {count} games", count=len(census.seeds)), range(1, setup.size + 1)
        self._figure = Figure(
            "census",
            title,
            sentence,
            tr("Room in which the hero falls"),
            tr("Chance"),
            rooms,
            series,
            drawn=odds.rooms,
        )

    def figures(self) -> list[Figure]:
        return [self._figure, gap(self._figure, tr("Rooms"))]

    def find(self, won: bool | None, order: Enum, limit: int) -> list[Find]:
        return [
            Find(
                walk.seed,
                walk.survived,
                joined(
                    tr("%Ln room(s)", n=walk.rooms_entered),
                    tr(
                        "lowest {lowest} HP, last {last} HP",
                        lowest=walk.lowest_hp,
                        last=walk.final_hp,
                    ),
                    by=", ",
                ),
                (walk.rooms_entered, walk.lowest_hp, walk.final_hp),
            )
            for walk in self._census.find(won, RoomsOrder(order), limit)
        ]


def _expect(setup: Setup) -> tuple[float, float] | None:
    if setup.size > EXACT_ROOMS:
        return None
    odds = rooms_odds(setup.size)
    return odds.survival, float(odds.curve[:-1].sum())


STUDY = Study(
    start=Setup("rooms", None, 10),
    describe=lambda setup: tr("%Ln room(s)", n=setup.size),
    topics=(Topic(tr("How far?"), _survival), Topic(tr("Doors"), _doors)),
    further=(Topic(tr("Last room"), _endings), Topic(tr("Final HP"), _final_hp)),
    thousand=THOUSAND,
    ask=_ask,
    expect=_expect,
    seeds=Seeds(
        _Census,
        orders={
            RoomsOrder.NARROWEST: tr("Narrowest escape"),
            RoomsOrder.STRONGEST: tr("Most HP"),
            RoomsOrder.LONGEST: tr("Longest"),
            RoomsOrder.SHORTEST: tr("Shortest"),
        },
        find_columns=(tr("Rooms"), tr("Lowest HP"), tr("Final HP")),
    ),
)
