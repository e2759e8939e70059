"""Words and keys that the exhibit picks itself, and that give nothing rude."""

from collections.abc import Callable, Iterator
from string import ascii_lowercase

from desktop.play.exhibit import Exhibit
from engine.cipher import Working, cipher


def friendly_pair(exhibit: Exhibit, letters: int) -> tuple[str, str]:
    """A word of that length, and a key for it."""
    words = exhibit.vocabulary.words()
    fitting = [word for word in words if len(word) == letters]
    fitting = fitting or [word[:letters] for word in words if len(word) > letters]
    exhibit.chance.shuffle(fitting)
    for word in filter(exhibit.vocabulary.allows, (*fitting, ascii_lowercase[:letters])):
        keys = list(friendly_keys(exhibit, word, words))
        whole = [key for key in keys if key in words]
        if keys:
            return word, exhibit.chance.choice(whole or keys)
    raise LookupError("every word is blocked")


def friendly_keys(
    exhibit: Exhibit, word: str, words: list[str], shift: Callable[[str, str], Working] = cipher
) -> Iterator[str]:
    short = [other for other in words if len(other) <= min(4, len(word)) and other != word]
    for key in short or "bdkms":
        if exhibit.vocabulary.allows(key) and exhibit.vocabulary.allows(shift(word, key).result):
            yield key
