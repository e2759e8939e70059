"""The words that the exhibit suggests, and those that it lets onto the screen."""

from functools import cached_property
from typing import TYPE_CHECKING

from desktop.store.settings import Settings
from desktop.words.languages import Language

if TYPE_CHECKING:
    from desktop.words.filter import WordFilter


class Vocabulary:
    def __init__(self, language: Language, settings: Settings) -> None:
        self._language, self._settings = language, settings

    @cached_property
    def _filter(self) -> WordFilter:
        from desktop.words.filter import WordFilter

        settings = self._settings
        return WordFilter(self._language, settings.blocked_words, settings.allowed_words)

    def allows(self, text: str) -> bool:
        return self._filter.allows(text)

    def names(self) -> list[str]:
        return list(filter(self.allows, self._language.names))

    def words(self) -> list[str]:
        """Staff's suggestions, then the language's."""
        suggested = dict.fromkeys((*self._settings.suggested_words, *self._language.words))
        return list(filter(self.allows, suggested))
