"""Chooses the report's period, and the opening date."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date, timedelta

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from desktop.play.exhibit import Exhibit
from desktop.store.tally import Period
from desktop.ui.button import Button, Choice, Toggle
from desktop.ui.label import Label
from desktop.ui.layout import Card, Flow, Narrow, Row
from desktop.ui.phrases import Phrase, Text, joined, tr
from desktop.ui.screen import Screen
from desktop.ui.stepper import Stepper
from desktop.ui.typeset import STRONG

type Span = tuple[date | None, date]
"""The first and the last day. No first day: from the earliest that is logged."""

_DAY = timedelta(1)
_YEARS = range(1970, 2200)


def last_30_days(today: date) -> Span:
    return today - 29 * _DAY, today


def _usual_spans(today: date) -> dict[Span, Text]:
    month, year = today.replace(day=1), today.replace(month=1, day=1)
    return {
        last_30_days(today): tr("Last 30 days"),
        (month, today.replace(day=monthrange(today.year, today.month)[1])): tr("This month"),
        ((month - _DAY).replace(day=1), month - _DAY): tr("Last month"),
        (year, today.replace(month=12, day=31)): tr("This year"),
        (year.replace(year=year.year - 1), year - _DAY): tr("Last year"),
        (None, today): tr("All time"),
    }


class PeriodScreen(Screen):
    returns = True

    def __init__(
        self, exhibit: Exhibit, span: Span, shown: Period, chosen: Callable[[Span], object]
    ) -> None:
        super().__init__(tr("Period"))
        self._exhibit, self._chosen = exhibit, chosen
        usual = Choice(self, _usual_spans(date.today()), span, self._show)
        self._first = _DatePicker(self, tr("From"), shown.first)
        self._last = _DatePicker(self, tr("To"), shown.last)
        card = Card(
            self,
            usual,
            _labelled(self, tr("From"), self._first),
            _labelled(self, tr("To"), self._last),
        )
        self.set_body(Narrow(self, card, 1500))
        self._span = span
        opening = Button(self, tr("Opening date"), self._open_opening, "door-open")
        self.set_buttons(Button(self, tr("Show"), self._show_dates, "check", main=True), [opening])

    def _show_dates(self) -> None:
        first, last = sorted((self._first.value, self._last.value))
        self._show((first, last))

    def _show(self, span: Span) -> None:
        self._span = span
        self._exhibit.screens.pop()

    def leave(self) -> None:
        self._chosen(self._span)  # also on Back, since the opening date may be new

    def _open_opening(self) -> None:
        self._exhibit.screens.push(OpeningScreen(self._exhibit))


class OpeningScreen(Screen):
    returns = True

    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(tr("Opening date"))
        self._exhibit = exhibit
        opening = exhibit.settings.opening_date
        self._day = _DatePicker(self, tr("Opening date"), opening or date.today(), self._save)
        self._on = Toggle(
            self, tr("Leave out trial plays before this day"), bool(opening), self._save
        )
        note = Label(self, tr("They stay stored."))
        self.set_body(Narrow(self, Card(self, self._day, self._on, note, gap=20), 1300))
        self.set_buttons(Button(self, tr("Done"), exhibit.screens.pop, "check", main=True))

    def _save(self, _: object) -> None:
        self._exhibit.save(opening_date=self._day.value if self._on.isChecked() else None)


class _DatePicker(Flow):
    def __init__(
        self,
        parent: QWidget,
        name: Text,
        value: date,
        changed: Callable[[date], object] = lambda _: None,
    ) -> None:
        super().__init__(parent, cell=410, gap=8)
        self.value, self._changed = value, changed

        def stepper(unit: Text, values: range, start: int, show: Callable[[int], Text]) -> Stepper:
            return Stepper(self, joined(name, unit, by=", "), values, start, self._take, show)

        self._year = stepper(tr("Year"), _YEARS, value.year, str)
        # One step beyond either end carries into the next larger unit.
        self._month = stepper(tr("Month"), range(14), value.month, _month_name)
        self._day = stepper(tr("Day"), range(33), value.day, str)
        self.add(*(Card(self, part) for part in (self._year, self._month, self._day)))

    def _take(self, _: int) -> None:
        carry, month = divmod(self._month.value - 1, 12)
        first = date(self._year.value + carry, month + 1, 1)
        day = self._day.value
        if day == self.value.day:  # the month is new, and may be shorter
            day = min(day, monthrange(first.year, first.month)[1])
        self.value = first + (day - 1) * _DAY
        self._year.set_value(self.value.year)
        self._month.set_value(self.value.month)
        self._day.set_value(self.value.day)
        self._changed(self.value)


def _labelled(parent: QWidget, name: Text, picker: _DatePicker) -> Row:
    return Row(parent, Label(parent, name, STRONG), picker, shares=(1, 7), stacks=True)


def _month_name(month: int) -> Text:
    return Phrase(
        lambda: QLocale().standaloneMonthName((month - 1) % 12 + 1, QLocale.FormatType.ShortFormat)
    )
