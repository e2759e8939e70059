"""Break the code: a riddle's answer, a longer message, or what a friend has locked."""

from PySide6.QtWidgets import QWidget

from desktop.play.exhibit import Exhibit
from desktop.shell.workshop.banana import Banana
from desktop.shell.workshop.bench import Bench
from desktop.shell.workshop.riddles import Deck, Level, load_book
from desktop.ui.button import Button
from desktop.ui.label import Label
from desktop.ui.phrases import Text, tr
from desktop.ui.screen import Screen
from engine.codebreaking import Attempt, Puzzle, lock

LEVEL_NAMES = {
    Level.WHEEL: tr("One wheel"),
    Level.DIALS: tr("Three dials"),
    Level.BARS: tr("Count the letters"),
}


class PuzzleScreen(Screen):
    bench: Bench | None = None

    def __init__(self, exhibit: Exhibit, title: Text) -> None:
        super().__init__(title)
        self._exhibit = exhibit
        self._back = Button(self.bar, tr("Back"), exhibit.screens.pop, "arrow-left")
        self._hint = Button(self.bar, tr("Hint"), self._give_hint, "lightbulb", main=True)
        self._extras: list[Button] = []

    def _set(self, body: QWidget) -> None:
        before = self.pages.content
        self.bench = body if isinstance(body, Bench) else None
        if self.bench:
            self.bench.solved.connect(self._celebrate)
        self.set_body(body)
        self.set_buttons(self._hint if self.bench else None, [self._back], self._extras)
        self.take_focus()
        if before:
            before.deleteLater()

    def _onward(self) -> Button:
        """Hook: the main action once the code is broken."""
        return Button(self.bar, tr("Done"), self._exhibit.screens.pop, "check", main=True)

    def restyle(self) -> None:
        self.heading.setVisible(self.look.text_scale == 1)  # text and dials must share a page

    def take_focus(self) -> None:
        if self.bench and not self.bench.attempt.solved:
            self.bench.dials[0].setFocus()
        else:
            super().take_focus()

    def _give_hint(self) -> None:
        assert self.bench
        self.bench.hint()

    def _celebrate(self) -> None:
        self._exhibit.sounds.play("win")
        self.set_buttons(self._onward(), [self._back], self._extras)
        self.take_focus()


class FriendsPuzzle(PuzzleScreen):
    def __init__(self, exhibit: Exhibit, puzzle: Puzzle) -> None:
        super().__init__(exhibit, tr("Break the code"))
        self._set(Bench(self, exhibit, puzzle, tr("Locked! Now let your friend try.")))


class RiddlePuzzle(PuzzleScreen):
    def __init__(self, exhibit: Exhibit, level: Level, deck: Deck) -> None:
        super().__init__(exhibit, LEVEL_NAMES[level])
        self.level, self._deck = level, deck
        self._extras = [Button(self.bar, tr("Another code"), self._deal, "shuffle")]
        self._deal()
        exhibit.changed.connect(self._follow_language)

    def _deal(self) -> None:
        exhibit, allows = self._exhibit, self._exhibit.vocabulary.allows
        self._language = exhibit.language().code
        book = load_book(self._language)
        secret = self._deck.deal(book, self.level, allows)
        if secret is None:
            self._set(Label(self, tr("This level has no code to break.")))
            return
        puzzle = lock(secret, self.level.key_length, exhibit.chance, allows)
        usual = book.shares if self.level is Level.BARS else ()
        self._set(Bench(self, exhibit, puzzle, book.riddles.get(secret, ""), usual))

    def _follow_language(self) -> None:
        """A puzzle that is under way stays in the language that it was dealt in."""
        begun = self.bench and self.bench.attempt != Attempt.start(self.bench.attempt.puzzle)
        if self._exhibit.language().code != self._language and not begun:
            self._deal()

    def _onward(self) -> Button:
        if self.level is Level.BARS:
            return super()._onward()
        return Button(self.bar, tr("Next level"), self._next_level, "arrow-right", main=True)

    def _next_level(self) -> None:
        exhibit, deck, level = self._exhibit, self._deck, Level(self.level + 1)

        def open_level() -> None:
            exhibit.screens.replace(RiddlePuzzle(exhibit, level, deck))

        if level is Level.DIALS:  # first, why a longer key is harder
            exhibit.screens.replace(Banana(exhibit, open_level))
        else:
            open_level()
