"""What one language finds offensive: glin-profanity's list, and resources/word_lists/CODE.toml."""

import json
import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import Any

from desktop.words.languages import ENGLISH
from desktop.words.readings import spelling, unaccented
from resources import FOLDER, package_file

# A language that a museum adds is filtered too, if it is among these.
_PUBLIC_LISTS = {
    "ar": "arabic",
    "cs": "czech",
    "da": "danish",
    "de": "german",
    "en": "english",
    "eo": "esperanto",
    "es": "spanish",
    "fa": "persian",
    "fi": "finnish",
    "fr": "french",
    "hu": "hungarian",
    "it": "italian",
    "ko": "korean",
    "nb": "norwegian",
    "nl": "dutch",
    "no": "norwegian",
    "pl": "polish",
    "pt": "portuguese",
    "ru": "russian",
    "sv": "swedish",
    "tr": "turkish",
    "zh": "chinese",
}
SHORTEST_ROOT = 3  # shorter words turn up inside others by chance
_LONGEST_COMPOUND = 30
_REPEATS = re.compile(r"(.)\1+")
_ORDINARY_DOUBLE = re.compile(r"\B([^aeiou](?=.[aeiou])|[eio])\1")


class Lexicon:
    """Its questions take lower-case words without accents, unless they say otherwise."""

    def __init__(
        self,
        *,
        blocked: Iterable[str] = (),
        blocked_alone: Iterable[str] = (),
        blocked_anywhere: Iterable[str] = (),
        innocent: Iterable[str] = (),
        allowed: Iterable[str] = (),
        companions: Iterable[str] = (),
        threats: Mapping[str, Iterable[str]] | None = None,
    ) -> None:
        """
        blocked: words and phrases, also in the plural, stretched, or joined to a companion.
        blocked_alone: offensive as the whole text, but ordinary within a longer one.
        blocked_anywhere: offensive even inside a word, except within an `innocent` fragment.
        allowed: ordinary, though this lexicon would refuse them. Accents count.
        companions: harmless words that people join to blocked ones, as in "bigass". English's
            serve every lexicon.
        threats: `groups` of people, hostile words `before` or `after` them, fillers `between`.
        """
        self.allowed = set(map(spelling, allowed))
        self.alone = _bare(blocked_alone)
        words = _bare(word for word in blocked if spelling(word) not in self.allowed) - self.alone
        self._roots = {
            form for word in words if len(word) >= SHORTEST_ROOT for form in _forms(word)
        }
        self._blocked: dict[str, list[str]] = {}
        for word in words | self._roots:
            self._blocked.setdefault(squeezed(word), []).append(word)
        self._anywhere = [(squeezed(word), word) for word in _bare(blocked_anywhere)]
        self._innocent = _bare(innocent)
        companions = _bare((*companions, *_own_lists(ENGLISH)["companions"]))
        self._pieces = self._roots | {form for word in companions for form in _forms(word)}
        self._threats = _Threats(threats) if threats else None

    def blocks(self, phrase: str, outline: str) -> bool:
        """Whether the phrase is a blocked one, perhaps stretched. `outline` is it, squeezed."""
        return outline in self._blocked and any(
            _is_stretched(phrase, word) for word in self._blocked[outline]
        )

    def finds_inside(self, word: str, outline: str) -> bool:
        for root_outline, root in self._anywhere:
            if root_outline in outline and self._has_bare_root(word, root):
                return True
        return False

    def is_compound(self, word: str) -> bool:
        return len(word) <= _LONGEST_COMPOUND and self._is_compound(word, has_root=False)

    def finds_threat(self, sentence: str) -> bool:
        return bool(self._threats and self._threats.are_in(sentence))

    def has_root(self, runs: set[str]) -> bool:
        """Whether any of these runs of letters is a blocked word, however harmless the whole."""
        anywhere = (root for _, root in self._anywhere)
        return not all(map(runs.isdisjoint, (self._roots, self.alone, anywhere)))

    def _has_bare_root(self, word: str, root: str) -> bool:
        excused = [
            found.span()
            for fragment in self._innocent
            if fragment in word
            for found in re.finditer(re.escape(fragment), word)
        ]
        return any(
            not any(start <= found.start() and found.end() <= stop for start, stop in excused)
            for found in re.finditer(_stretched(root), word)
        )

    def _is_compound(self, rest: str, has_root: bool) -> bool:
        """Whether `rest` is made of roots and companions alone, with a root among them."""
        if not rest:
            return has_root
        for cut in range(1, len(rest) + 1):
            if (piece := rest[:cut]) in self._pieces and self._is_compound(
                rest[cut:], has_root or piece in self._roots
            ):
                return True
        return False


@cache
def lexicon_of(code: str) -> Lexicon:
    """Empty for a language that has no lists. pt_BR has those of pt."""
    code = re.split("[-_]", code)[0]
    lists = dict(_own_lists(code))
    lists["blocked"] = [*lists.get("blocked", ()), *_public_list(code)]
    return Lexicon(**lists)


def squeezed(text: str) -> str:
    """Without repeated letters."""
    return _REPEATS.sub(lambda run: run[1], text)


@cache
def _own_lists(code: str) -> Mapping[str, Any]:
    file = FOLDER / "word_lists" / f"{code}.toml"
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}


def _public_list(code: str) -> list[str]:
    if not (name := _PUBLIC_LISTS.get(code)):
        return []
    file = package_file("glin_profanity", f"data/dictionaries/{name}.json")
    content = json.loads(file.read_bytes())
    return list(content["words"] if isinstance(content, dict) else content)


def _bare(entries: Iterable[str]) -> set[str]:
    return {unaccented(spelling(entry)) for entry in entries} - {""}


def _forms(word: str) -> tuple[str, ...]:
    """The word and its plurals."""
    if len(word) < SHORTEST_ROOT or not word.isascii():
        return (word,)
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word, f"{word}es"
    return word, f"{word}s", f"{word}z"


def _stretched(word: str) -> str:
    """A pattern for the word with any of its letters repeated."""
    runs = re.finditer(r"(.)\1*", word)
    return "".join(f"{re.escape(run[1])}{{{len(run[0])},}}" for run in runs)


def _is_stretched(text: str, word: str) -> bool:
    """Some doubled letters make a spelling of their own: "Bonner", "rapped", "Tiit"."""
    if text == word:
        return True
    return _ORDINARY_DOUBLE.sub(r"\1", text) != word and bool(re.fullmatch(_stretched(word), text))


class _Threats:
    """Its pattern is slow to compile, so that waits until a text names a group."""

    def __init__(self, parts: Mapping[str, Iterable[str]]) -> None:
        self._parts = parts
        self._groups = [group.replace(" ", "") for group in _bare(parts["groups"])]

    def are_in(self, sentence: str) -> bool:
        names_a_group = any(map(sentence.replace(" ", "").__contains__, self._groups))
        return names_a_group and bool(self._pattern.search(sentence))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        before, after, between, groups = (
            "|".join(entry.replace(" ", " ?") for entry in _bare(self._parts[part]))
            for part in ("before", "after", "between", "groups")
        )
        gap = f" ?(?:(?:{between}) ?){{0,4}}"
        return re.compile(
            rf"\b(?:(?:{before}){gap}(?:{groups})s?|(?:{groups})s?{gap}(?:{after}))\b"
        )
