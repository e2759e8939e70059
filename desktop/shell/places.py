"""Where the shell's buttons lead. Each place is imported on the way, to keep the start fast."""

from collections.abc import Iterator

from desktop.games import catalog
from desktop.play.exhibit import Exhibit
from desktop.ui.phrases import Text, tr


def title(exhibit: Exhibit) -> Text:
    return exhibit.settings.title or tr("Games of iCumulus")


def warm_up(exhibit: Exhibit) -> Iterator[object]:
    """Does the first clicks' slow work ahead, in steps short enough not to hold up a click."""
    yield exhibit.vocabulary.words()
    for kind in catalog.KINDS:
        yield catalog.launcher(kind)


def workshop(exhibit: Exhibit) -> None:
    from desktop.shell.workshop.screen import Workshop

    exhibit.screens.push(Workshop(exhibit))


def numbers(exhibit: Exhibit) -> None:
    from desktop.shell.numbers.screen import NumbersScreen

    exhibit.screens.push(NumbersScreen(exhibit))


def legend(exhibit: Exhibit) -> None:
    from desktop.shell.legend import Legend

    exhibit.screens.push(Legend(exhibit))


def about(exhibit: Exhibit) -> None:
    from desktop.shell.about import About

    exhibit.screens.push(About(exhibit))


def access(exhibit: Exhibit) -> None:
    from desktop.shell.access import Access

    if isinstance(exhibit.screens.top, Access):
        exhibit.screens.pop()
    else:
        exhibit.screens.push(Access(exhibit))
