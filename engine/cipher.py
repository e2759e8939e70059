"""The Vigenère cipher over a to z and the space, with its working."""

from dataclasses import dataclass
from itertools import cycle, islice
from string import ascii_letters, ascii_lowercase

from engine.errors import InputError, Reason

ALPHABET = ascii_lowercase + " "
LONGEST_MESSAGE = 30


@dataclass(frozen=True, slots=True)
class Step:
    """One symbol's working. `total` is the sum or difference before it wraps."""

    symbol: str
    key_symbol: str
    position: int
    key_position: int
    total: int

    @property
    def result_position(self) -> int:
        return self.total % len(ALPHABET)

    @property
    def wraps(self) -> bool:
        return self.total != self.result_position

    @property
    def result(self) -> str:
        return ALPHABET[self.result_position]


@dataclass(frozen=True, slots=True)
class Working:
    text: str
    key: str
    full_key: str
    direction: int
    steps: tuple[Step, ...]

    @property
    def result(self) -> str:
        return "".join(step.result for step in self.steps)


def update_key(key: str, length: int) -> str:
    return "".join(islice(cycle(key), length))


def cipher(text: str, key: str) -> Working:
    return _shift(text, key, +1)


def decipher(text: str, key: str) -> Working:
    return _shift(text, key, -1)


def _shift(text: str, key: str, direction: int) -> Working:
    full_key = update_key(key, len(text))
    steps = []
    for symbol, key_symbol in zip(text, full_key, strict=True):
        position, shift = ALPHABET.index(symbol.lower()), ALPHABET.index(key_symbol.lower())
        steps.append(Step(symbol, key_symbol, position, shift, position + direction * shift))
    return Working(text, key, full_key, direction, tuple(steps))


def require_letters(text: str) -> None:
    if not set(text) <= set(ascii_letters):
        raise InputError(Reason.NOT_LETTERS)


def parse_key(text: str, word: str) -> str:
    key = text.strip()
    require_letters(key)
    if not key:
        raise InputError(Reason.KEY_EMPTY)
    if len(key) > len(word):
        raise InputError(Reason.KEY_TOO_LONG)
    return key


def parse_message(text: str) -> str:
    """Never trimmed: a cipher text can begin or end with a space."""
    require_letters(text.replace(" ", ""))
    if not 1 <= len(text) <= LONGEST_MESSAGE:
        raise InputError(Reason.MESSAGE_LENGTH)
    return text
