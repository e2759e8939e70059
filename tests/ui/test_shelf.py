import pytest
from PySide6.QtGui import QPixmapCache

from desktop.ui import sky
from desktop.ui.shelf import Shelf


@pytest.fixture
def start(robot, tmp_path, monkeypatch):
    """Paints home as a new process would. Gives the picture, and whether the sky was drawn."""
    skies, draw_sky = [], sky._draw
    monkeypatch.setattr(sky, "_draw", lambda *where: (skies.append(where), draw_sky(*where)))

    def start(build="1", folder=tmp_path / "shelf"):
        skies.clear()
        QPixmapCache.clear()
        shelf = robot.window.shelf = Shelf(folder, build)
        picture = robot.window.grab().toImage()
        robot.wait(lambda: not shelf.is_open)
        shelf.wait()
        return picture, bool(skies)

    return start


def test_the_second_start_draws_nothing_anew_and_looks_the_same(start):
    first, drew = start()
    assert drew
    assert start() == (first, False)


def test_another_build_draws_anew_and_clears_the_old_pictures(start, tmp_path):
    start()
    old = set((tmp_path / "shelf").iterdir())
    assert start(build="2")[1]
    new = set((tmp_path / "shelf").iterdir())
    assert (len(new), new & old) == (len(old), set())


@pytest.mark.qt_log_ignore("libpng", extend=True)
@pytest.mark.parametrize(
    "damage",
    [
        lambda png: b"",
        lambda png: png[: len(png) // 2],
        lambda png: png[:-99] + bytes(9) + png[-90:],
    ],
    ids=["empty", "cut short", "changed"],
)
def test_damaged_pictures_are_drawn_anew_and_replaced(start, tmp_path, damage):
    first, _ = start()
    for file in (tmp_path / "shelf").iterdir():
        file.write_bytes(damage(file.read_bytes()))
    assert start() == (first, True)
    assert start() == (first, False)


def test_a_folder_that_cannot_be_written_only_costs_time(start, tmp_path):
    (tmp_path / "file").touch()
    first, _ = start(folder=tmp_path / "file" / "shelf")
    assert start(folder=tmp_path / "file" / "shelf") == (first, True)


def test_nothing_after_the_first_screen_is_kept(start, robot, tmp_path):
    start()
    kept = set((tmp_path / "shelf").iterdir())
    robot.click("HorseDiceCipher: Quick play")
    robot.window.grab()
    robot.breathe()
    robot.window.shelf.wait()
    assert set((tmp_path / "shelf").iterdir()) == kept
