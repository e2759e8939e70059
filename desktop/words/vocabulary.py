"""The words that the exhibit suggests, and those that it lets onto the screen."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from desktop.store.settings import Settings
from desktop.words.languages import Language, language_codes

if TYPE_CHECKING:
    from desktop.words.filter import WordFilter


class Vocabulary:
    def __init__(self, language: Language, settings: Settings) -> None:
        self._language, self._settings = language, settings

    @cached_property
    def _filter(self) -> WordFilter:
        from desktop.words.filter import WordFilter

        settings = self._settings
        return WordFilter(language_codes(), settings.blocked_words, settings.allowed_words)

    def warm_up(self) -> Iterator[object]:
        """Builds the filter in steps that are each too short to hold up a click."""
        from desktop.words.lexicon import lexicon_of
        from desktop.words.readings import confusables

        yield from map(lexicon_of, language_codes())
        yield self._filter
        yield confusables()

    def allows(self, text: str) -> bool:
        return self._filter.allows(text)

    def is_spotless(self, cipher_text: str) -> bool:
        """Stricter than `allows`, for a cipher text of the exhibit's own making."""
        return self._filter.is_spotless(cipher_text)

    def suits_rack(self, word: str) -> bool:
        """Whether the word is clean at every length, as it is dealt letter by letter."""
        return all(self.allows(word[:length]) for length in range(len(word), 1, -1))

    def names(self) -> list[str]:
        return list(filter(self.allows, self._language.names))

    def words(self) -> list[str]:
        return list(filter(self.suits_rack, self.every_word()))

    def every_word(self) -> list[str]:
        """Staff's suggestions, then the language's, as yet unchecked."""
        return list(dict.fromkeys((*self._settings.suggested_words, *self._language.words)))
