"""What every screen is given: the store, the visitor's choices, and the way to other screens."""

from collections.abc import Callable, Iterable, Iterator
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
from desktop.ui.translator import Translator, unwritable_letters
from desktop.words.content import Content, default_language, languages_on_offer
from desktop.words.languages import ENGLISH, Language, load_language
from desktop.words.vocabulary import Rotation, Vocabulary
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
    visitor_left = Signal()
    """The idle reset is about to forget them."""
    changed = Signal()
    """The language, a staff setting or an access choice is different."""

    def __init__(self, screens: ScreenStack, store: Store, pace: Pace) -> None:
        super().__init__(screens)
        self.screens, self.store, self.pace = screens, store, pace
        self.sounds = Sounds()
        self.chance = Random()
        self.locked = False
        self.closed = False
        """Outside the opening hours, or out of order: the screen is black."""
        self.rotation = Rotation()
        self._words_for: tuple[Language, Settings] | None = None
        self._translator = Translator(self, store.folder)
        self.forget_visitor()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def save(self, **changes: Any) -> None:
        self.store.save(replace(self.settings, **changes))
        self._apply()

    def forget_visitor(self) -> None:
        self.text_scale = 1.0
        self.high_contrast = self.pace.reduced = self.sounds.muted = False
        self.speak(default_language(self.settings))

    def speak(self, code: str) -> None:
        self._translator.add_fonts(self.settings)
        language = load_language(code, self.settings)
        self._language = load_language(ENGLISH) if unwritable_letters(language) else language
        self._translator.speak(self._language)
        self._apply()

    def _apply(self) -> None:
        if self._words_for != (self._language, self.settings):  # it remembers what it has checked
            self._words_for = self._language, self.settings
            self.vocabulary = Vocabulary(*self._words_for, self.rotation)
        self.sounds.volume = self.settings.volume / 100
        self.changed.emit()

    def language(self) -> Language:
        return self._language

    def languages_on_offer(self) -> Iterator[Language]:
        """One by one, since asking the fonts about a new script takes a moment."""
        ticked = (load_language(code, self.settings) for code in languages_on_offer(self.settings))
        return (language for language in ticked if not unwritable_letters(language))

    @property
    def content(self) -> Content:
        return Content(self.settings, self.store.folder, self._language.code)

    def fresh_seed(self) -> int:
        return self.chance.choice(SEEDS)

    def polite[T](self, parse: Callable[[str], T]) -> Callable[[str], T]:
        """A parser that first refuses, and hides, what should not be on a public screen."""

        def checked(text: str) -> T:
            if not self.vocabulary.allows(text):
                raise Refused(UNKIND, hidden=True)
            return parse(text)

        return checked
