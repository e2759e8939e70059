"""What people call the ids and numbers that the log holds. An unknown id stands for itself."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale

from desktop.games import catalog
from desktop.store.settings import Setup
from desktop.store.tally import Period
from desktop.ui.phrases import Text, day_name, joined, tr
from desktop.words.languages import built_in_codes, load_language

_ACTIVITIES = {
    "home": tr("Home"),
    "workshop": tr("Workshop"),
    "numbers": tr("The numbers"),
    "about": tr("About"),
}
_ACCESS = {
    "large_text": tr("Larger text"),
    "high_contrast": tr("High contrast"),
    "reduced_motion": tr("Less motion"),
    "muted": tr("Muted"),
}


def activity_name(activity: str) -> Text:
    if activity in catalog.KINDS:
        return catalog.card(activity).title
    return _ACTIVITIES.get(activity, activity)


def access_name(choice: str) -> Text:
    return _ACCESS.get(choice, choice)


def language_name(code: str) -> Text:
    if code in built_in_codes():
        return load_language(code).name
    return QLocale(code).nativeLanguageName() or code


def setup_name(setup: Setup) -> Text:
    if not catalog.can_play(setup):
        return setup.label
    return joined(activity_name(setup.kind), catalog.study(setup.kind).describe(setup), by=", ")


def period_name(period: Period) -> Text:
    return tr("{first} to {last}", first=day_name(period.first), last=day_name(period.last))


def pc_names(pcs: Sequence[str]) -> Text:
    return tr("PCs: {names}", names=", ".join(pcs) or "–")


def duration(seconds: float | None) -> Text:
    if seconds is None:
        return "–"
    minutes, rest = divmod(round(seconds), 60)
    if minutes:
        return tr("{minutes} min {seconds} s", minutes=minutes, seconds=rest)
    return tr("{seconds} s", seconds=rest)
