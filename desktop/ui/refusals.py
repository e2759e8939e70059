"""Why an answer was not taken, in words for a visitor."""

from desktop.ui.phrases import Text, tr
from engine.errors import Reason


class Refused(Exception):
    """With `hidden`, the answer itself must not be shown."""

    def __init__(self, cause: Text, *, hidden: bool = False) -> None:
        super().__init__()
        self.cause, self.hidden = cause, hidden


CAUSES = {
    Reason.NAME_LENGTH: tr("A name needs 2 to 8 characters."),
    Reason.NAME_DIGIT: tr("A name can’t have digits in it."),
    Reason.NAME_CONTROL: tr("A name can’t have hidden characters in it."),
    Reason.SEED_NOT_DIGITS: tr("Use only the digits 0 to 9."),
    Reason.SEED_RANGE: tr("A seed goes from 1 to 999999."),
    Reason.SIDES_FORMAT: tr("Choose three dice."),
    Reason.SIDES_RANGE: tr("A die has 1 to 11 sides."),
    Reason.SIDES_ENDLESS: tr("Three pebbles always tie. Change one of them."),
    Reason.WORD_LENGTH: tr("The word needs 1 to 7 letters."),
    Reason.BULLSEYE_SIDES_RANGE: tr("A die has 4 to 11 sides."),
    Reason.BULLSEYE_WORD_LENGTH: tr("The word needs 2 to 5 letters."),
    Reason.NOT_LETTERS: tr("Use only the letters A to Z, without accents."),
    Reason.KEY_EMPTY: tr("The key needs at least one letter."),
    Reason.KEY_TOO_LONG: tr("The key can’t be longer than the word."),
    Reason.MESSAGE_LENGTH: tr("A message needs 1 to 30 letters or spaces."),
    Reason.ROOMS_NOT_DIGITS: tr("Use only the digits 0 to 9."),
    Reason.ROOMS_RANGE: tr("Choose from 2 to 9999 rooms."),
    Reason.STAGES_RANGE: tr("Choose from 3 to 10 stages."),
}
UNKIND = tr("Let’s pick something friendlier.")
UNKIND_RESULT = tr("That would spell something rude. Try another key.")
