"""What a game of luck supplies, for a thousand of it to be played before a visitor's eyes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from desktop.store.settings import Setup
from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.phrases import Text
from engine.progress import Progress

GAMES = 1000
LARGE_TOKEN = 36  # wider than this, a token has room for detail
POSES = 12  # of a runner, in a loop


class Outcome(NamedTuple):
    steps: int  # rounds or rooms
    won: bool


class Results(NamedTuple):
    outcomes: Sequence[Outcome]  # one for each seed
    exact: Sequence[float]  # the chance to drop at each step, from the first
    chance: float  # to win
    chance_text: Text


class Scenery(NamedTuple):
    """Each game runs along a track, and drops from it as a token at the step where it ends."""

    # Given the stretch of track over each pile. Paints on a worker: no text and no cached art.
    track: Callable[[Canvas, Box, Sequence[Box]], None]
    runner: Callable[[Canvas, Box, Setup, int], None]  # in one of the `POSES`
    token: Callable[[Canvas, Box, bool], None]  # won or lost, in shape as well as colour
    runner_height: float  # this and the next are shares of the track's height
    lanes: tuple[float, float]  # where the feet of the farthest and the nearest runners are


class Thousand(NamedTuple):
    play: Callable[[Setup, range, Progress], Results]  # those seeds; runs on a worker
    question: Text  # how many of the thousand will be won?
    legend: Text  # what a token is
    verdict: Callable[[int, int], Text]  # given the wins and the guess
    steps: Text  # "Rounds"
    most_piles: int
    sound: str  # at the start
    scenery: Scenery
    goal: Text | None = None  # if given, winners run to the end, onto a pile of this name
