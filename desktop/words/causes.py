"""Why an answer was not taken, in the terminal's English."""

from engine.errors import Reason

CAUSES = {
    Reason.NAME_LENGTH: "A name must be 2 to 8 characters long.",
    Reason.NAME_DIGIT: "A name must not contain digits.",
    Reason.NAME_CONTROL: "A name must not contain control characters.",
    Reason.SEED_NOT_DIGITS: "A seed must be written with the digits 0 to 9 alone.",
    Reason.SEED_RANGE: "A seed must be from 1 to 999999, in at most 6 digits.",
    Reason.SIDES_FORMAT: "The sides must be three numbers joined by x, such as 6x6x6.",
    Reason.SIDES_RANGE: "Each die must have 1 to 11 sides, in at most 2 digits.",
    Reason.SIDES_ENDLESS: "With 1x1x1 every round ties, so the game could never end.",
    Reason.WORD_LENGTH: "The word must be 1 to 7 letters long.",
    Reason.BULLSEYE_SIDES_RANGE: "Each die must have 4 to 11 sides, in at most 2 digits.",
    Reason.BULLSEYE_WORD_LENGTH: "The word must be 2 to 5 letters long.",
    Reason.NOT_LETTERS: "Only the letters A to Z can be used, without accents or spaces.",
    Reason.KEY_EMPTY: "The key must be at least 1 letter long.",
    Reason.KEY_TOO_LONG: "The key must not be longer than the word.",
    Reason.ROOMS_NOT_DIGITS: "The number of rooms must be written with the digits 0 to 9 alone.",
    Reason.ROOMS_RANGE: "The number of rooms must be from 2 to 9999.",
    Reason.STAGES_RANGE: "The number of stages must be a whole number from 3 to 10.",
}
