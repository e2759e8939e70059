"""Where the shell's buttons lead. Each place is imported on the way, to keep the start fast."""

from collections.abc import Callable, Iterator
from importlib import import_module

from desktop.games import catalog
from desktop.play.exhibit import Exhibit, Played
from desktop.ui.phrases import Phrase, Text, tr
from desktop.ui.screen import Screen

_VISITORS_PLACES = "desktop.shell.workshop.screen", "desktop.shell.numbers.screen"


def title(exhibit: Exhibit) -> Text:
    return Phrase(lambda: exhibit.content.title or str(tr("Games of iCumulus")))


def warm_up(exhibit: Exhibit) -> Iterator[object]:
    """Does the first clicks' slow work ahead, in steps short enough not to hold up a click."""
    yield from exhibit.vocabulary.warm_up()
    for kind in catalog.KINDS:
        yield catalog.launcher(kind)
    yield from map(import_module, _VISITORS_PLACES)


def workshop(exhibit: Exhibit) -> None:
    from desktop.shell.workshop.screen import Workshop

    exhibit.screens.push(Workshop(exhibit))


def numbers(exhibit: Exhibit, played: Played | None = None) -> None:
    from desktop.shell.numbers.screen import NumbersScreen

    exhibit.screens.push(NumbersScreen(exhibit, played.setup if played else None, played))


def legend(exhibit: Exhibit) -> None:
    from desktop.shell.legend import Legend

    exhibit.screens.push(Legend(exhibit))


def about(exhibit: Exhibit) -> None:
    from desktop.shell.about import About

    exhibit.screens.push(About(exhibit))


def access(exhibit: Exhibit) -> None:
    from desktop.shell.access import Access

    _open_or_close(exhibit, Access)


def languages(exhibit: Exhibit) -> None:
    from desktop.shell.languages import Languages

    _open_or_close(exhibit, Languages)


def _open_or_close(exhibit: Exhibit, kind: Callable[[Exhibit], Screen]) -> None:
    """A toolbar button's screen is never in the pile twice."""
    screens = exhibit.screens
    if type(screens.top) is kind:
        screens.pop()
    elif screens.top.is_aside:
        screens.replace(kind(exhibit))
    else:
        screens.push(kind(exhibit))
