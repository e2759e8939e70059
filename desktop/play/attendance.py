"""Logs each visit, from the first press to the idle reset."""

from collections import defaultdict

from PySide6.QtCore import QCoreApplication, QObject

from desktop.play.exhibit import Exhibit
from desktop.play.recorder import Origin, is_staff_in
from desktop.ui.clock import Alarm

_HOME = "home"
_GLANCE_SECONDS = 0.25
_SAVE_SECONDS = 5  # while something plays


class Attendance(QObject):
    """Time is counted up to each press, and up to each glance that finds something playing.

    So the silence before the idle reset is never counted.
    """

    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(exhibit)
        self._exhibit, self._clock = exhibit, exhibit.pace.clock
        self._spent: dict[str, float] = {}  # by activity; empty between visits
        self._activity = _HOME
        self._counted_until = self._saved_until = 0.0
        self._glance = Alarm(self, self._clock, self._look)
        exhibit.used.connect(self._note_press)
        exhibit.screens.changed.connect(self._note_screen)
        exhibit.visitor_left.connect(self._end)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self._end)

    def _note_press(self) -> None:
        screens = self._exhibit.screens.pile
        is_demo = any(getattr(screen, "origin", None) is Origin.DEMO for screen in screens)
        if is_demo or self._exhibit.closed or is_staff_in(self._exhibit):
            return
        if not self._spent:
            self._exhibit.store.visits.arrive()
            self._spent = defaultdict(float)
            self._counted_until = self._saved_until = self._clock.now()
            self._glance.set(_GLANCE_SECONDS)
        self._count()

    def _note_screen(self) -> None:
        if is_staff_in(self._exhibit):
            self._end(keep=self._has_left_home())
            return
        named = (screen.activity for screen in reversed(self._exhibit.screens.pile))
        self._activity = next(filter(None, named), _HOME)
        if self._spent:
            self._spent.setdefault(self._activity, 0)

    def _look(self) -> None:
        is_watching = (
            self._exhibit.screens.top.is_playing() if self._exhibit.screens.pile else False
        )
        if is_watching:
            self._count()
        unsaved = self._counted_until - self._saved_until
        # Until it leaves home, it may be staff on their way to the panel.
        if unsaved > (_SAVE_SECONDS if is_watching else 0) and self._has_left_home():
            self._save()
        self._glance.set(_GLANCE_SECONDS)

    def _has_left_home(self) -> bool:
        return any(activity != _HOME for activity in self._spent)

    def _count(self) -> None:
        now = self._clock.now()
        self._spent[self._activity] += now - self._counted_until
        self._counted_until = now

    def _save(self) -> None:
        exhibit = self._exhibit
        choices = {
            "large_text": exhibit.text_scale > 1,
            "high_contrast": exhibit.high_contrast,
            "reduced_motion": exhibit.pace.reduced,
            "muted": exhibit.sounds.muted,
        }
        access = [choice for choice, on in choices.items() if on]
        exhibit.store.visits.stay(self._spent, exhibit.language().code, access)
        self._saved_until = self._counted_until

    def _end(self, *, keep: bool = True) -> None:
        if self._spent and keep:
            self._save()
        self._spent = {}
        self._glance.stop()
        self._exhibit.store.visits.depart()
