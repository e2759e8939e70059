"""What every screen is given: the store, the visitor's choices, and the way to other screens."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from PySide6.QtCore import QObject, Signal

from desktop.store.settings import Settings, Setup
from desktop.store.store import Store
from desktop.system.sound import Sounds
from desktop.ui.motion import Pace
from desktop.ui.refusals import UNKIND, Refused
from desktop.ui.stack import ScreenStack
from desktop.ui.translator import Translator
from desktop.words.languages import Language, load_language
from desktop.words.vocabulary import Vocabulary
from engine.fields import SEEDS


@dataclass(frozen=True)
class Transcript:
    name: str
    lines: Callable[[], Iterable[str]]


@dataclass(frozen=True)
class Played:
    setup: Setup
    seed: int


class Exhibit(QObject):
    home_wanted = Signal()
    staff_wanted = Signal()
    export_wanted = Signal(object)
    """A sequence of `Export`s, which staff are to save."""
    transcript_wanted = Signal(object)
    workshop_wanted = Signal()
    thousand_wanted = Signal(object)
    """A `Played` game, to be shown among a thousand others of its set-up."""
    exit_wanted = Signal()
    used = Signal()
    """Somebody pressed something: by mouse, finger, key or screen reader."""
    changed = Signal()
    """The language, a staff setting or an access choice is different."""

    def __init__(self, screens: ScreenStack, store: Store, pace: Pace) -> None:
        super().__init__(screens)
        self.screens, self.store, self.pace = screens, store, pace
        self.sounds = Sounds()
        self.chance = Random()
        self.locked = False
        self._translator = Translator(self)
        self.forget_visitor()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def save(self, **changes: Any) -> None:
        self.store.save(replace(self.settings, **changes))
        self._apply()

    def forget_visitor(self) -> None:
        self.large_text = self.high_contrast = self.pace.reduced = self.sounds.muted = False
        self.speak(self.settings.language)

    def speak(self, code: str) -> None:
        self._language = load_language(code)
        self._translator.speak(self._language)
        self._apply()

    def _apply(self) -> None:
        self.vocabulary = Vocabulary(self._language, self.settings)
        self.sounds.volume = self.settings.volume / 100
        self.changed.emit()

    def language(self) -> Language:
        return self._language

    def fresh_seed(self) -> int:
        return self.chance.choice(SEEDS)

    def polite(self, parse: Callable[[str], str]) -> Callable[[str], str]:
        """A parser that also refuses what should not be on a public screen."""

        def checked(text: str) -> str:
            if not self.vocabulary.allows(answer := parse(text)):
                raise Refused(UNKIND)
            return answer

        return checked
