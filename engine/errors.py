"""Why an answer was refused. Each interface puts the reason into its own words."""

from enum import Enum, auto


class Reason(Enum):
    NAME_LENGTH = auto()
    NAME_DIGIT = auto()
    NAME_CONTROL = auto()
    SEED_NOT_DIGITS = auto()
    SEED_RANGE = auto()
    SIDES_FORMAT = auto()
    SIDES_RANGE = auto()
    SIDES_ENDLESS = auto()
    WORD_LENGTH = auto()
    BULLSEYE_SIDES_RANGE = auto()
    BULLSEYE_WORD_LENGTH = auto()
    NOT_LETTERS = auto()
    KEY_EMPTY = auto()
    KEY_TOO_LONG = auto()
    MESSAGE_LENGTH = auto()
    ROOMS_NOT_DIGITS = auto()
    ROOMS_RANGE = auto()
    STAGES_RANGE = auto()


class InputError(ValueError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
