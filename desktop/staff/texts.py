"""Typing the museum's short texts at the exhibit itself."""

from collections.abc import Callable
from functools import partial

from desktop.play.exhibit import Exhibit
from desktop.staff.entry_screen import EntryScreen
from desktop.staff.pick_file import explain
from desktop.store.record import as_fields
from desktop.ui.glyphs import missing_letters, name_letter
from desktop.ui.keyboard import Keyboard
from desktop.ui.phrases import Text, tr
from desktop.ui.refusals import Refused
from desktop.words.content import ALL, texts_of, with_texts
from desktop.words.content_folder import tidy_text
from desktop.words.faults import BadFile, no_font_has

NAMES = {
    "museum": tr("Museum name"),
    "title": tr("Title"),
    "welcome": tr("Welcome text"),
    "wall_text": tr("Wall text"),
    "legend": tr("The legend"),
    "credits": tr("Credits"),
}


class TextScreen(EntryScreen):
    def __init__(
        self,
        exhibit: Exhibit,
        title: Text,
        hint: Text,
        parse: Callable[[str], str],
        save: Callable[[str], object],
    ) -> None:
        """`parse` may raise BadFile, so that typed text gets the same causes as a file's."""

        def checked(text: str) -> str:
            try:
                return parse(text)
            except BadFile as error:
                raise Refused(explain(error)) from None

        keys = partial(Keyboard, language=exhibit.language, space=True, marks=".,!?:'-1234567890")
        super().__init__(title, hint, checked, keys, exhibit.screens.pop)
        self._exhibit, self._save = exhibit, save

    def accept(self, value: str) -> None:
        self._save(value)
        self._exhibit.screens.pop()


def edit_text(exhibit: Exhibit, key: str) -> None:
    """Edits the text that shows now: this language's own if it has one, or else everyone's."""
    code = exhibit.language().code
    if not getattr(texts_of(exhibit.settings, code), key):
        code = ALL

    def parse(text: str) -> str:
        require_glyphs(text)
        return tidy_text(key, text)

    def save(text: str) -> None:
        exhibit.save(**as_fields(with_texts(exhibit.settings, code, **{key: text})))

    screen = TextScreen(
        exhibit, NAMES[key], tr("Leave it empty for the built-in text."), parse, save
    )
    screen.entry.field.setText(getattr(texts_of(exhibit.settings, code), key))
    exhibit.screens.push(screen)


def require_glyphs(text: str, place: str = "") -> None:
    if missing := missing_letters(text):
        raise no_font_has(name_letter(missing[0]), place)
