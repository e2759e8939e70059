"""Keeps offensive words off a public screen, without refusing ordinary ones that contain them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from desktop.words.languages import ENGLISH
from desktop.words.lexicon import SHORTEST_ROOT, Lexicon, lexicon_of, squeezed
from desktop.words.readings import readings, spelling, unaccented

_MOST_PARTS = 12  # of a phrase, or of a word spelled out
_ONE_WORD = 8  # so few letters, as in a name or a cipher text, read as one word despite spaces
_NAME_AND_INITIAL = re.compile(r"[A-Z][^\W\dA-Z]{2,} \w|\w{2,} \w\.")


class _Stretch(NamedTuple):
    """Some neighbouring words of a text, as a phrase or run together."""

    places: range
    text: str
    outline: str  # the text, squeezed


class WordFilter:
    def __init__(
        self, codes: Iterable[str], blocked: Iterable[str] = (), allowed: Iterable[str] = ()
    ) -> None:
        """Checks English and the languages with these codes, each by its own lexicon.

        Staff's words overrule the lexicons, and their allowed words their blocked ones.
        """
        self._by_staff = _staff_lexicon(tuple(blocked), tuple(allowed))
        self._lexicons = [self._by_staff, *map(lexicon_of, dict.fromkeys((ENGLISH, *codes)))]

    def allows(self, text: str) -> bool:
        if self._by_staff.allowed and spelling(text) in self._by_staff.allowed:
            return True
        # "Ana L." is a name, though its letters would spell a word.
        is_name = bool(_NAME_AND_INITIAL.fullmatch(text.strip()))
        return not any(self._offends(words, is_name) for words in readings(text))

    def is_spotless(self, letters: str) -> bool:
        """Stricter, for a jumble of a to z: in "lsex" the eye finds a word that "Essex" hides."""
        together = letters.lower().replace(" ", "")
        runs = {
            together[start : start + length]
            for length in range(SHORTEST_ROOT, _MOST_PARTS)
            for start in range(len(together) - length + 1)
        }
        if any(lexicon.has_root(runs) for lexicon in self._lexicons):
            return False
        return self.allows(letters)

    def suits_rack(self, word: str) -> bool:
        """Whether the word is clean at every length, as it is dealt letter by letter.

        Its initial alone does not count, or a blocked list headed A to Z would leave no word.
        """
        starts = (word[:length] for length in range(2, len(word)))
        return self.allows(word) and all(map(self.allows, starts))

    def unfit_for_rack(self, words: Iterable[str]) -> list[str]:
        return [word for word in dict.fromkeys(words) if not self.suits_rack(word)]

    def _offends(self, words: Sequence[str], is_name: bool) -> bool:
        bare = list(map(unaccented, words))
        sentence = " ".join(bare)
        stretches = list(_stretches(bare))
        for lexicon in self._lexicons:
            if sentence in lexicon.alone or lexicon.finds_threat(sentence):
                found = [range(len(words))]
            else:
                found = [each.places for each in stretches if _is_rude(each, lexicon, is_name)]
            if found:
                excused = _excused(words, lexicon) | _excused(words, self._by_staff)
                if not all(map(excused.issuperset, found)):
                    return True
        return False


@lru_cache(maxsize=2)
def _staff_lexicon(blocked: tuple[str, ...], allowed: tuple[str, ...]) -> Lexicon:
    return Lexicon(blocked=blocked, allowed=allowed)


def _is_rude(stretch: _Stretch, lexicon: Lexicon, is_name: bool) -> bool:
    places, text, outline = stretch
    if " " in text:
        return lexicon.blocks(text, outline)
    if is_name and len(places) > 1:
        return lexicon.finds_inside(text, outline)
    return (
        lexicon.blocks(text, outline)
        or lexicon.finds_inside(text, outline)
        or lexicon.is_compound(text)
    )


def _excused(words: Sequence[str], lexicon: Lexicon) -> set[int]:
    """Allowed words keep their accents, which are all that tells "cono" from "coño"."""
    return {
        place
        for span in _spans(len(words))
        if " ".join(words[span.start : span.stop]) in lexicon.allowed
        for place in span
    }


def _stretches(words: list[str]) -> Iterator[_Stretch]:
    outlines = list(map(squeezed, words))
    for span in _spans(len(words)):
        parts = words[span.start : span.stop]
        yield _Stretch(span, " ".join(parts), " ".join(outlines[span.start : span.stop]))
        if len(parts) > 1 and _reads_as_one_word(parts, whole_text=len(parts) == len(words)):
            yield _Stretch(span, word := "".join(parts), squeezed(word))


def _spans(count: int) -> Iterator[range]:
    for start in range(count):
        for stop in range(start + 1, min(start + _MOST_PARTS, count) + 1):
            yield range(start, stop)


def _reads_as_one_word(parts: list[str], whole_text: bool) -> bool:
    """True of "f u c k", "fu ck" and "f uck", but not of "pen is" within a sentence."""
    lengths = sorted(map(len, parts))
    spelled_out = lengths[-1] <= 2 or lengths[-2] == 1
    return spelled_out or (whole_text and sum(lengths) <= _ONE_WORD)
