"""A QWizard as a screen of the exhibit, and its pages."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget, QWizard, QWizardPage

from desktop.ui.box import FILL, Box
from desktop.ui.button import Button
from desktop.ui.canvas import ROUND, Canvas
from desktop.ui.entry import Entry
from desktop.ui.label import read_out
from desktop.ui.layout import Column
from desktop.ui.look import GOLD, MUTED
from desktop.ui.pages import Pages
from desktop.ui.panel import Block, Drawn, descendants, place
from desktop.ui.phrases import Text, tr
from desktop.ui.screen import Screen


class Page(Drawn, QWizardPage):
    # Not completeChanged: on that, QWizard hides the page for a moment, which drops the focus.
    answered = Signal()

    def __init__(self, question: Text, surprise: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.surprise = surprise
        self._pages = Pages(self)
        self.set_caption(question)

    def set_body(self, *widgets: QWidget, gap: float = 12) -> None:
        """As a screen's."""
        self._pages.set_content(Column(self, *widgets, gap=gap))

    def enter(self) -> None:
        """Hook: called each time that the page comes up, since earlier answers may have changed."""

    def explain(self) -> None:
        """Hook: the visitor wants to go on though the page is not complete, so say why."""

    def first_control(self) -> QWidget | None:
        """Hook: what takes the focus, if not Next."""
        return None

    def arrange(self, box: Box) -> None:
        place(self._pages, box)


class EntryPage[T](Page):
    def __init__(
        self, question: Text, entry: Callable[[QWidget], Entry[T]], surprise: Callable[[], str]
    ) -> None:
        super().__init__(question, lambda: self.entry.field.setText(surprise()))
        self.entry = entry(self)
        self.entry.changed.connect(self.answered)
        self.set_body(self.entry)

    @property
    def value(self) -> T:
        assert self.entry.value is not None
        return self.entry.value

    def isComplete(self) -> bool:
        return self.entry.value is not None

    def enter(self) -> None:
        self.entry.retranslate()
        self.entry.check()

    def first_control(self) -> QWidget:
        return self.entry.field

    def explain(self) -> None:
        self.entry.explain()


class _Embedded(QWizard):
    """Without its own buttons and rulers, and without a way to hide itself."""

    escaped = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setWizardStyle(QWizard.WizardStyle.ClassicStyle)
        self.setOptions(
            QWizard.WizardOption.IndependentPages | QWizard.WizardOption.NoDefaultButton
        )
        self.setButtonLayout([])

    def strip(self) -> None:
        for layout in descendants(self, QLayout):
            if not isinstance(layout.parentWidget(), Drawn):
                layout.setContentsMargins(0, 0, 0, 0)
                layout.setSpacing(0)
        for child in descendants(self, QWidget):
            if child.height() == child.maximumHeight() == 2:
                child.hide()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.StyleChange):
            self.strip()
        return handled

    def done(self, result: int) -> None:
        self.escaped.emit()


class WizardScreen(Screen):
    """Subclasses call `begin` with their pages, and fill in `finish`."""

    finish_text = tr("Start"), "play"

    def __init__(self, give_up: Callable[[], object]) -> None:
        super().__init__(" ")
        self._give_up = give_up
        steps = _Steps(self)
        self.wizard = steps.wizard
        self.wizard.escaped.connect(self.back)
        self.set_body(steps)

    def begin(self, pages: Sequence[Page], *extras: Button) -> None:
        self.steps = pages
        for page in pages:
            self.wizard.addPage(page)
            if isinstance(page, EntryPage):
                page.entry.submitted.connect(self.next)
        self._next = Button(self, "", self.next, main=True)
        self._surprise = Button(self, tr("Surprise me"), self._surprise_me, "wand-magic-sparkles")
        back = Button(self, tr("Back"), self.back, "arrow-left")
        self.set_buttons(self._next, [back], [*extras, self._surprise])
        self.wizard.restart()
        self._turned()

    @property
    def page(self) -> Page:
        return self.steps[self.wizard.currentId()]

    def finish(self) -> None:
        """Hook: called once every page is complete."""
        raise NotImplementedError

    def next(self) -> None:
        if self.page is not self.steps[-1]:
            if self.page.isComplete():
                self.turn_to(self.steps[self.wizard.currentId() + 1])
            else:
                self.page.explain()
            return
        for page in self.steps:  # a change of language can undo an earlier answer
            page.enter()
            if not page.isComplete():
                self.turn_to(page)
                page.explain()
                return
        self.finish()

    def back(self) -> None:
        if self.page is self.steps[0]:
            self._give_up()
        else:
            self.turn_to(self.steps[self.wizard.currentId() - 1])

    def turn_to(self, page: Page) -> None:
        """Page by page, so that the wizard knows the way back."""
        distance = self.steps.index(page) - self.wizard.currentId()
        for _ in range(abs(distance)):
            self.wizard.next() if distance > 0 else self.wizard.back()
        self._turned()

    def take_focus(self) -> None:
        (self.page.first_control() or self._next).setFocus(Qt.FocusReason.OtherFocusReason)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back()
        else:
            event.ignore()

    def _surprise_me(self) -> None:
        if self.page.surprise:
            self.page.surprise()

    def _turned(self) -> None:
        self.page.enter()
        self.set_caption(self.page.caption)
        self.heading.set_text(self.page.caption)
        last = self.page is self.steps[-1]
        self._next.relabel(*(self.finish_text if last else (tr("Next"), "arrow-right")))
        self._surprise.setEnabled(bool(self.page.surprise))
        self.take_focus()
        if self.isVisible():  # the first page is read out as the screen opens
            read_out(self, self.caption)


class _Steps(Block):
    """The wizard, under a mark for each of its pages."""

    grows = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.wizard = _Embedded(self)
        self.wizard.currentIdChanged.connect(self._turned)

    def _turned(self) -> None:
        self.update()

    def needs(self, width: float) -> tuple[float, float]:
        return 0, 0

    def arrange(self, box: Box) -> None:
        self._marks, page = box.rows(10, FILL, gap=8)
        place(self.wizard, page)

    def paint(self, canvas: Canvas, box: Box) -> None:
        if (count := len(self.wizard.pageIds())) == 1:
            return
        for index, cell in enumerate(map(self.facing, self._marks.cells(count, 56, gap=12))):
            if index <= self.wizard.currentId():
                canvas.fill(cell, GOLD, ROUND)
            else:
                canvas.outline(cell, MUTED, ROUND, 1.5)
