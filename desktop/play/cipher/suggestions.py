"""Words and keys that the exhibit picks itself, and that give nothing rude."""

from collections.abc import Callable, Iterator
from string import ascii_lowercase

from desktop.play.exhibit import Exhibit
from engine.cipher import Working, cipher
from engine.dice.settings import WORD_LENGTHS

_LONGEST_KEY = 4
_RACK = WORD_LENGTHS[-1]  # the most letters that are ever dealt one by one
_SPARE_KEYS = "bdkms"  # for a word that is shorter than every suggestion


def friendly_pair(exhibit: Exhibit, letters: int, unlike: str = "") -> tuple[str, str]:
    """A word of that length, and a key for it."""
    vocabulary, chance = exhibit.vocabulary, exhibit.chance
    words = vocabulary.every_word()
    chance.shuffle(words)
    fitting = [word for word in words if len(word) == letters and word != unlike]
    cut_short = [word[:letters] for word in words if len(word) > letters]
    for word in filter(vocabulary.suits_rack, (*fitting, *cut_short, ascii_lowercase[:letters])):
        if key := next(friendly_keys(exhibit, word, words), None):
            return word, key
    raise LookupError("every word is blocked")


def friendly_keys(
    exhibit: Exhibit, word: str, words: list[str], shift: Callable[[str, str], Working] = cipher
) -> Iterator[str]:
    """The short ones among `words` that hide the word cleanly, or else single letters that do."""

    def is_friendly(key: str) -> bool:
        working, vocabulary = shift(word, key), exhibit.vocabulary
        return (
            vocabulary.suits_rack(key)
            and vocabulary.is_spotless(working.full_key)
            and vocabulary.is_spotless(working.result)
            and vocabulary.suits_rack(working.result[:_RACK])
        )

    longest = min(_LONGEST_KEY, len(word))
    keys = filter(is_friendly, (key for key in words if len(key) <= longest and key != word))
    if first := next(keys, None):
        yield first
        yield from keys
    else:
        yield from filter(is_friendly, _SPARE_KEYS)
