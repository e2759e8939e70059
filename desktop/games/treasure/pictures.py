"""A fork as a small picture, for the rules and for the replay of a choice."""

from desktop.games.temple.wall import AMETHYST, draw_wall
from desktop.games.treasure.amounts import Amount, Symbol, draw_amounts
from desktop.games.treasure.props import Ground, walking, ways
from desktop.games.treasure.signs import draw_prospect
from desktop.ui.box import FILL, Box
from desktop.ui.canvas import Canvas
from desktop.ui.look import CREAM, PANEL
from engine.treasure.events import Way
from engine.treasure.game import TreasureState

_STRIP = 64


def _draw_backdrop(canvas: Canvas, box: Box) -> None:
    draw_wall(canvas, box, AMETHYST)


def draw_choice(canvas: Canvas, box: Box, state: TreasureState, way: Way, share: float) -> None:
    """The hero walks up to a way, and stops short of what luck had in store."""
    fork = state.fork
    assert fork
    scene, sign = box.rows(FILL, _STRIP + 16, gap=10)
    canvas.cached("amethyst wall", scene, _draw_backdrop)
    ground = Ground.within(scene, scene.bottom - scene.h * 0.05)
    start = ground.hero_x, ground.floor
    end = ground.way_x(way) + (130 if way is Way.HOME else -130) * ground.unit, ground.floor
    canvas.outline(ground.way_box(way).inset(-10), CREAM, 20, 6)
    for actor in (*ways(ground, fork), *walking(start, end, ground.unit * 0.8, share, fork.gold)):
        actor.draw(canvas)
    held, offer = sign.columns(sign.w * 0.36, FILL, gap=10)
    for part in held, offer:
        canvas.fill(part, PANEL, 18)
    carried = Amount(Symbol.HEALTH, fork.hero.hit_points), Amount(Symbol.GOLD, fork.gold)
    draw_amounts(canvas, held.inset(14, 0), carried, 40)
    draw_prospect(canvas, offer.inset(14, 12), fork, way)
