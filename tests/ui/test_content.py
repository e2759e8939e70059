from dataclasses import replace

import pytest
from PySide6.QtGui import QColor, QGuiApplication, QImage
from PySide6.QtWidgets import QLineEdit

from desktop.staff import saving
from desktop.staff.content import Preview
from desktop.staff.logo_file import read_logo
from desktop.staff.pick_file import PickFile, find_files
from desktop.ui.button import Button
from desktop.ui.logo import load_logo
from desktop.words.content import languages_on_offer
from desktop.words.faults import BadFile

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">{}</svg>'
OURS = """
languages = ["en", "de"]
[all]
museum = "<b>Ours</b> {x} %1"
credits = "Thanks & more"
[en]
title = "Sky dice"
wall_text = "Look up."
legend = "Once upon a cloud."
[de]
title = "Himmelswürfel"
suggested_words = ["urne"]
"""


@pytest.fixture
def stick(tmp_path, monkeypatch):
    (root := tmp_path / "stick").mkdir()
    monkeypatch.setattr(saving, "_mounted", lambda: [saving.Drive(root, "STICK", removable=True)])
    return root


def picture(path, width=60, height=30):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    assert image.save(str(path))
    return path


def pick(robot, name):
    robot.settle()
    robot.click(name)
    robot.settle()


def bring(robot, name="content.toml"):
    robot.click("Staff", "Words", "Import texts and logo")
    pick(robot, name)


def test_content_is_previewed_and_then_shown_in_each_language(robot, stick):
    (stick / "content.toml").write_text(OURS, encoding="utf-8")
    picture(stick / "crest.jpg")
    before = robot.exhibit.settings
    bring(robot)
    robot.click("Deutsch")
    assert {"Himmelswürfel", "urne", "Look up."} <= set(robot.texts())
    assert robot.exhibit.settings == before
    robot.click("Use this", "Done")
    assert "Sky dice" in robot.texts()
    assert load_logo(robot.exhibit.content.logo).shape == 2
    assert languages_on_offer(robot.exhibit.settings) == ["en", "de"]
    robot.click("The legend")
    assert {"<b>Ours</b> {x} %1", "Look up.", "Once upon a cloud."} <= set(robot.texts())
    robot.click("Done", "About")
    assert "Thanks & more" in robot.texts()
    robot.click("Done")
    robot.speak("de")
    assert "Himmelswürfel" in robot.texts()
    assert robot.exhibit.vocabulary.every_word()[0] == "urne"


def test_an_export_can_be_imported_again(robot, stick):
    (stick / "content.toml").write_text(OURS, encoding="utf-8")
    (stick / "logo.svg").write_text(SVG.format('<circle cx="9" cy="9" r="8"/>'))
    bring(robot)
    robot.click("Use this", "Export texts and logo", "Texts and logo")
    robot.settle()
    ours = robot.exhibit.settings
    robot.exhibit.save(by_language={}, museum="", logo="", languages_off=())
    [exported] = stick.glob("iCumulus/*/content.toml")
    robot.click("Done", "Import texts and logo")
    pick(robot, exported.relative_to(stick).as_posix())
    robot.click("Use this")
    assert replace(robot.exhibit.settings, logo="") == replace(ours, logo="")
    assert list(robot.exhibit.content.logo.parent.iterdir()) == [robot.exhibit.content.logo]


@pytest.mark.parametrize(
    ("text", "logo", "cause"),
    [
        ('title = "\U0010ffff"', None, "[all] title: No font on this PC has the letter U+10FFFF."),
        ('title = "New"', b"GIF89a", "logo.png is damaged, or is not PNG, JPEG or SVG."),
        ("title = New", None, "Row 1: “title = New” is not valid TOML"),
    ],
    ids=range(3),
)
def test_a_bad_folder_gets_its_cause_and_changes_nothing(robot, stick, text, logo, cause):
    (stick / "content.toml").write_text(text, encoding="utf-8")
    if logo:
        (stick / "logo.png").write_bytes(logo)
    before = robot.exhibit.settings
    bring(robot)
    assert robot.on(PickFile).status.text().startswith(cause)
    assert robot.exhibit.settings == before


def test_a_logo_that_cannot_be_stored_changes_nothing(robot, stick):
    (stick / "content.toml").write_text(OURS, encoding="utf-8")
    picture(stick / "logo.png")
    (robot.exhibit.store.folder / "content").touch()
    before = robot.exhibit.settings
    bring(robot)
    robot.click("Use this")
    robot.on(Preview)
    assert any(text.startswith("Could not save") for text in robot.texts())
    assert robot.exhibit.settings == before


def test_a_logo_is_made_small_or_refused_with_its_cause(qapp, tmp_path):
    assert read_logo(picture(tmp_path / "a.png", 3200, 400)).size().toTuple() == (800, 100)
    huge = QImage(6000, 5000, QImage.Format.Format_Mono)
    huge.fill(0)
    huge.save(str(tmp_path / "huge.png"))
    (tmp_path / "cut.jpg").write_bytes(picture(tmp_path / "a.jpg").read_bytes()[:-10])
    (tmp_path / "empty.svg").write_text(SVG.format(""))
    (tmp_path / "link.svg").write_text(SVG.format('<image width="9" height="9" href="a.png"/>'))
    causes = {"huge.png": "25 million", "cut.jpg": "damaged", "empty.svg": "shows nothing"}
    for name, cause in (causes | {"link.svg": "links to another"}).items():
        with pytest.raises(BadFile, match=cause):
            read_logo(tmp_path / name)


def test_typed_and_pasted_words_become_entries_of_their_own(robot):
    robot.click("Staff", "Words", "Blocked words", "Add a word")
    QGuiApplication.clipboard().setText("one, two; three\r\nbad wolf\tfour\n")
    robot.visible(QLineEdit)[0].paste()
    robot.click("OK", "Remove two")
    assert robot.exhibit.settings.blocked_words == ("one", "three", "bad wolf", "four")


def test_a_suggestion_that_is_rude_on_the_rack_is_refused(robot):
    robot.click("Staff", "Words", "Suggested words", "Language: more", "Add a word")
    robot.visible(QLineEdit)[0].setText("urn, cumulus")
    robot.click("OK")
    assert any(text.endswith("first letters are rude: cumulus") for text in robot.texts())
    robot.visible(QLineEdit)[0].setText("urn")
    robot.click("OK")
    assert robot.exhibit.settings.by_language["en"].suggested_words == ("urn",)


@pytest.mark.parametrize(("how", "kept"), [("Add to the list", ("boo",)), ("Replace the list", ())])
def test_a_list_comes_from_the_stick(robot, stick, how, kept):
    robot.exhibit.save(blocked_words=("boo",))
    robot.click("Staff", "Words", "Blocked words", "Import")
    robot.settle()
    assert "None was found" in robot.screen.status.text()
    (stick / "list.CSV").write_bytes("Wort;Notiz\r\nGrüße;x\r\nTiger;y".encode("cp1252"))
    robot.click("Look again")
    pick(robot, "list.CSV")
    robot.click(how)
    assert robot.exhibit.settings.blocked_words == (*kept, "grüße", "tiger")
    assert not robot.exhibit.vocabulary.allows("GRUSSE")


def test_hidden_and_deep_files_are_not_listed(tmp_path):
    for name in (
        "a/b/c/deep.txt",
        "a/b/c/d/too.txt",
        ".Trashes/x.txt",
        "._a.txt",
        "~$a.txt",
        "a.doc",
    ):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert find_files(tmp_path, (".txt",)) == [tmp_path / "a/b/c/deep.txt"]


def test_one_language_always_stays_on_offer(robot):
    robot.exhibit.save(languages_off=("ar", "es", "fr", "zh"))
    robot.click("Staff", "Words", "Languages", "Deutsch", "English")
    assert languages_on_offer(robot.exhibit.settings) == ["en"]


def test_the_preview_names_a_language_by_its_code_where_no_font_can(robot, stick, monkeypatch):
    monkeypatch.setattr("desktop.ui.glyphs._has_glyph", lambda symbol: False)
    (stick / "content.toml").write_text('languages = ["en", "zh"]', encoding="utf-8")
    bring(robot)
    assert {"English", "zh"} <= {button.accessibleName() for button in robot.visible(Button)}
