"""A fork as a small picture, for the replay of a choice."""

from functools import partial

from desktop.games.temple.wall import AMETHYST, draw_wall
from desktop.games.treasure.amounts import Amount, Symbol, draw_amounts
from desktop.games.treasure.props import Ground, walking, ways
from desktop.games.treasure.signs import draw_prospect
from desktop.games.treasure.wording import prospect
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import CREAM, PANEL
from engine.treasure.events import Fork, Way
from engine.treasure.game import TreasureState

_STRIP = 80


def draw_choice(canvas: Canvas, box: Box, state: TreasureState, way: Way, share: float) -> None:
    """The hero walks up to a way, and stops short of what luck had in store."""
    fork = state.fork
    assert fork
    key = f"{fork} {way} {prospect(fork, Way.CLOSED)}"  # the last part differs by language
    canvas.cached(key, box, partial(_draw_fork, fork, way))
    ground = _ground(box)
    short = (130 if way is Way.HOME else -130) * ground.unit
    start, end = (ground.hero_x, ground.floor), (ground.way_x(way) + short, ground.floor)
    for actor in walking(start, end, ground.unit * 0.8, share, fork.gold):
        actor.draw(canvas)


def _parts(box: Box) -> list[Box]:
    return box.rows(FILL, _STRIP, gap=10)


def _ground(box: Box) -> Ground:
    scene, _ = _parts(box)
    return Ground.within(scene, scene.bottom - scene.h * 0.05)


def _draw_fork(fork: Fork, way: Way, canvas: Canvas, box: Box) -> None:
    """The three ways with one ringed, over what the hero has and what that way offers."""
    (scene, strip), ground = _parts(box), _ground(box)
    draw_wall(canvas, scene, AMETHYST)
    canvas.outline(ground.way_box(way).inset(-10), CREAM, 20, 6)
    for actor in ways(ground, fork):
        actor.draw(canvas)
    held, arrow, offer = strip.columns(strip.w * 0.34, 56, FILL)
    for part in held, offer:
        canvas.fill(part, PANEL, 18)
    carried = Amount(Symbol.HEALTH, fork.hero.hit_points), Amount(Symbol.GOLD, fork.gold)
    draw_amounts(canvas, held.inset(14, 0), carried, 40)
    canvas.icon("arrow-right", arrow.centred(h=34))
    draw_prospect(canvas, offer.inset(14, 12), fork, way)
