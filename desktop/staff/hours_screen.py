"""The opening hours, a weekday at a time. Every change is saved at once."""

from datetime import datetime

from PySide6.QtCore import QLocale

from desktop.play.exhibit import Exhibit
from desktop.store.settings import DAY_MINUTES
from desktop.system.hours import ALL_DAY, CLOSED, Span
from desktop.ui.button import Button, Choice, Toggle
from desktop.ui.label import Label
from desktop.ui.layout import Card, Flow, Narrow, Row
from desktop.ui.motion import timer
from desktop.ui.pages import reveal
from desktop.ui.phrases import Phrase, Text, joined, tr
from desktop.ui.screen import Screen
from desktop.ui.stepper import Stepper
from desktop.ui.typeset import BODY, LEFT, SMALL

_DAYS = range(7)
_ALWAYS = (ALL_DAY,) * 7
_USUAL: Span = 10 * 60, 17 * 60
_TIMES = range(0, DAY_MINUTES + 1, 15)


class HoursScreen(Screen):
    returns = True

    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("Opening hours"))
        self._exhibit = exhibit
        self._always = Toggle(self, tr("Always open"), False, self._set_always)
        self._days = Choice(self, {day: _weekday(day) for day in _DAYS}, 0, self._choose_day)
        self._open = Toggle(self, tr("Open on this day"), True, self._set_open)
        self._opens = Stepper(self, tr("Opens"), _TIMES[:-1], 0, self._step, _time)
        self._closes = Stepper(self, tr("Closes"), _TIMES, 0, self._step, _time)
        times = [
            Row(self, Label(self, name, BODY.aligned(LEFT)), stepper, shares=(1, 2))
            for name, stepper in ((tr("Opens"), self._opens), (tr("Closes"), self._closes))
        ]
        self._clock = Label(self, "", SMALL)
        card = Card(self, self._open, *times, self._clock, gap=6)
        always = Flow(self, self._always, cell=420)
        self.set_body(always, self._days, Narrow(self, card, 760), gap=16)
        self._spread = Button(self, tr("Copy to all open days"), self._copy, "copy")
        done = Button(self, tr("Done"), exhibit.screens.pop, "check", main=True)
        self.set_buttons(done, [self._spread])
        timer(self, self._show_clock, 1000).start()
        self._show_clock()
        self._show_day(0)

    @property
    def _week(self) -> tuple[Span, ...]:
        return self._exhibit.settings.opening_hours

    def _save(self, week: tuple[Span, ...]) -> None:
        self._exhibit.save(opening_hours=week)
        self._show_week()

    def _save_day(self, span: Span) -> None:
        self._save(tuple(span if day == self._days.chosen else self._week[day] for day in _DAYS))

    def _set_always(self, on: bool) -> None:
        self._save(_ALWAYS if on else (_USUAL,) * 7)
        self._show_day(self._days.chosen)

    def _set_open(self, on: bool) -> None:
        like_others = next(filter(_opens_at_all, self._week), _USUAL)
        self._save_day(like_others if on else CLOSED)
        self._show_day(self._days.chosen)

    def _step(self, _: int) -> None:
        self._save_day((self._opens.value, self._closes.value))

    def _copy(self) -> None:
        chosen = self._week[self._days.chosen]
        self._save(tuple(chosen if _opens_at_all(span) else span for span in self._week))

    def _show_week(self) -> None:
        for day, button in self._days.buttons.items():
            button.relabel(joined(_weekday(day), _hours(self._week[day]), by="\n"))
        self._always.set_on(self._week == _ALWAYS)
        self._open.set_on(_opens_at_all(self._week[self._days.chosen]))
        self._spread.setEnabled(self._open.isChecked())

    def _choose_day(self, day: int) -> None:
        self._show_day(day)
        reveal(self._open)

    def _show_day(self, day: int) -> None:
        self._show_week()
        for stepper, minute in zip((self._opens, self._closes), self._week[day], strict=True):
            stepper.set_value(minute)
            stepper.setEnabled(self._open.isChecked())

    def _show_clock(self) -> None:
        now = datetime.now()
        day, time = _weekday(now.weekday()), _time(60 * now.hour + now.minute)
        self._clock.set_text(tr("This PC’s clock says {day}, {time}.", day=day, time=time))


def _opens_at_all(span: Span) -> bool:
    return span[0] != span[1]


def _weekday(day: int) -> Text:
    return Phrase(lambda: QLocale().standaloneDayName(day + 1))


def _time(minute: int) -> Text:
    """By the 24-hour clock, in which a day's start and its end differ."""
    return f"{minute // 60}:{minute % 60:02}"


def _hours(span: Span) -> Text:
    if span == ALL_DAY:
        return tr("All day")
    return joined(*map(_time, span), by="–") if _opens_at_all(span) else tr("Closed")
