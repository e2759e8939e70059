"""The words that the exhibit suggests, and those that it lets onto the screen."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from desktop.store.settings import Settings
from desktop.words.content import languages_on_offer, texts_of
from desktop.words.languages import Language
from engine.dice.settings import WORD_LENGTHS

if TYPE_CHECKING:
    from desktop.words.filter import WordFilter

_SHOWN = 5  # the suggestions that a visitor sees at once
_MOST_CHECKED_AHEAD = 50
_AT_HAND = 40  # enough to hold some words that are short enough for keys


class Rotation:
    """Moves a list on by one screenful each time it has been shown."""

    def __init__(self) -> None:
        self._start, self._shown = 0, False

    def show(self, items: Sequence[str]) -> list[str]:
        self._shown = True
        start = self._start % max(1, len(items))
        return [*items[start:], *items[:start]]

    def advance(self) -> None:
        self._start += _SHOWN * self._shown
        self._shown = False


class Vocabulary:
    def __init__(
        self, language: Language, settings: Settings, rotation: Rotation | None = None
    ) -> None:
        self._language, self._settings = language, settings
        self._rotation = rotation or Rotation()
        self._suiting: dict[str, bool] = {}  # holds suggestions only, never a visitor's text

    @cached_property
    def _filter(self) -> WordFilter:
        return word_filter(self._settings)

    def warm_up(self) -> Iterator[object]:
        """Builds the filter in steps that are each too short to hold up a click."""
        from desktop.words.lexicon import lexicon_of
        from desktop.words.readings import confusables

        yield from map(lexicon_of, languages_on_offer(self._settings))
        yield self._filter
        yield confusables()
        yield from map(self._suits, self.every_word()[:_MOST_CHECKED_AHEAD])

    def allows(self, text: str) -> bool:
        return self._filter.allows(text)

    def is_spotless(self, cipher_text: str) -> bool:
        """Stricter than `allows`, for a cipher text of the exhibit's own making."""
        return self._filter.is_spotless(cipher_text)

    def suits_rack(self, word: str) -> bool:
        return self._filter.suits_rack(word)

    def names(self) -> list[str]:
        """The names to suggest now."""
        return list(filter(self.allows, self._rotation.show(self._language.names)))

    def words(self) -> list[str]:
        """The words to suggest now."""
        return list(islice(filter(self._suits, self._rotation.show(self.every_word())), _AT_HAND))

    def every_word(self) -> list[str]:
        """Staff's suggestions, then the language's, not yet checked for rudeness."""
        own = texts_of(self._settings, self._language.code).suggested_words
        words = dict.fromkeys((*own, *self._settings.suggested_words, *self._language.words))
        return list(filter(_is_playable, words))

    def _suits(self, suggestion: str) -> bool:
        if suggestion not in self._suiting:
            self._suiting[suggestion] = self.suits_rack(suggestion)
        return self._suiting[suggestion]


def _is_playable(word: str) -> bool:
    """A stored word may be damaged, or have been edited in the file."""
    return word.isascii() and word.isalpha() and len(word) in WORD_LENGTHS


def word_filter(settings: Settings) -> WordFilter:
    """The filter of an exhibit with these settings."""
    from desktop.words.filter import WordFilter

    return WordFilter(languages_on_offer(settings), settings.blocked_words, settings.allowed_words)
