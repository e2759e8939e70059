"""A question on a worksheet. Each game's `exercises.py` makes four from a set-up."""

from collections.abc import Callable
from typing import NamedTuple

from desktop.store.settings import Setup
from desktop.ui.phrases import Text


class Exercise(NamedTuple):
    question: Text
    answer: Text  # a few words, or a sum with its working


type Exercises = Callable[[Setup], list[Exercise]]
