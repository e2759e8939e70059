import csv
import shutil

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import resources
from desktop.staff import export_screen, packs, pick_file
from desktop.store.settings import Pack
from desktop.store.store import Store
from desktop.ui.button import Button
from desktop.ui.phrases import tr
from desktop.words.faults import BadFile
from desktop.words.phrasebook import Phrasebook
from desktop.words.plurals import example_counts, plural_form
from desktop.words.texts import every_text
from tests.polish import DETAILS, TEXTS, fill_in


@pytest.fixture
def stick(tmp_path, monkeypatch):
    stick = tmp_path / "stick"
    stick.mkdir()
    for module in export_screen, pick_file:
        monkeypatch.setattr(module, "destinations", lambda **_: {stick / "iCumulus": "Stick"})
    return stick


@pytest.fixture
def sheet(qapp, store, tmp_path):
    def export(code):
        (path := tmp_path / f"{code}.xlsx").write_bytes(packs.export_sheet(store, code))
        return path

    return export


def take(store, path):
    brought = packs.read_pack(path, store)
    packs.require_letters(brought)
    packs.install_pack(store, brought)
    return brought.sheet


def test_staff_add_polish_by_mouse_alone(robot, stick):
    robot.click("Staff", "Words", "Languages", "Export a sheet")
    robot.spell("pl")
    robot.click("OK", "Language sheet")
    robot.wait(lambda: not robot.screen.is_playing())
    fill_in(stick / "iCumulus" / "language-pl.xlsx")
    robot.click("Done", "Import a sheet")
    robot.settle()
    robot.click("iCumulus/language-pl.xlsx")
    robot.settle()
    assert "Texts to take for pl: 4" in robot.texts()
    assert "pl" not in robot.exhibit.settings.packs
    robot.click("Use this")
    assert robot.button("Polski").isChecked()
    robot.click("Home")
    robot.speak("pl")
    assert robot.window.windowTitle() == "Gry z iCumulusa"
    rooms = [str(tr("%Ln room(s)", n=count)) for count in (1, 3, 12, 22, 1005)]
    assert rooms[:4] == ["1 pokój", "3 pokoje", "12 pokoi", "22 pokoje"]
    assert rooms[4].endswith("005 pokoi")
    assert str(tr("%Ln round(s)", n=2)) == "2 rounds"
    robot.click("HorseDiceCipher: Set up", "Łucja", "Początek")
    assert Store(robot.exhibit.store.folder).settings.packs["pl"].name == "Polski"


def test_the_sheet_has_every_text_with_its_place_and_no_formula(sheet):
    rows = list(openpyxl.load_workbook(sheet("pl")).active.iter_rows(min_row=2))
    assert {source.text for source in every_text() if not source.has_plural} <= {
        row[0].value for row in rows
    }
    assert all(row[3].value for row in rows)
    assert not any(cell.data_type == "f" for row in rows for cell in row)


def test_missing_rows_are_listed(store, sheet):
    rows = fill_in(path := sheet("pl"))
    missing = take(store, path).missing
    assert (rows["Done"], "Done") in missing
    assert (rows["Home"], "Home") not in missing


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("Round {number}", "Runda {numer}"),
        ("Round {number}", "Runda {number"),
        ("Round {number}", "Runda"),
        ("Round {number}", "{number.__class__}"),
        ("Round {number}", "{number:>999999999}"),
        ("Home", "{0}"),
        ("Home", "x" * 2000),
        ("[direction]", "up"),
        ("[keyboard]", "abc"),
        ("[code]", "../x"),
        ("[font]", "../x.ttf"),
        ("[words]", "żółw"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_row_is_refused_by_its_number(store, sheet, english, translation):
    rows = fill_in(path := sheet("pl"), DETAILS | {english: translation})
    with pytest.raises(BadFile, match=f"^Row {rows[english]}: "):
        take(store, path)
    assert store.settings.packs == {}


def test_a_sheet_saved_as_csv_and_sorted_gives_the_same(store, sheet, tmp_path):
    fill_in(path := sheet("pl"))
    header, *rows = openpyxl.load_workbook(path).active.values
    with (saved := tmp_path / "pl.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([["Polish"], header, *reversed(rows)])
    first, second = take(store, path), take(store, saved)
    assert first.phrasebook.translations == second.phrasebook.translations
    assert first.pack == second.pack


def test_a_built_in_translation_is_corrected_and_the_rest_left_to_upgrades(robot, store, sheet):
    fill_in(path := sheet("de"), {"Home": "Anfang"}, rooms=None)
    assert take(store, path).phrasebook.translations == {"Home": ["Anfang"]}
    robot.exhibit.speak("de")
    assert (str(tr("Home")), str(tr("Back"))) == ("Anfang", "Zurück")
    again = {row[0]: row[1] for row in openpyxl.load_workbook(sheet("de")).active.values}
    assert again["Home"] == "Anfang"


def test_a_pack_may_bring_a_font_and_run_from_right_to_left(robot, store, sheet):
    star = "\uf0f4"  # an icon, which no font for text has
    fill_in(path := sheet("pl"), DETAILS | TEXTS | {"[name]": star, "[direction]": "Right to left"})
    with pytest.raises(BadFile, match=r"U\+F0F4"):
        take(store, path)
    font = resources.package_file("qtawesome", "fonts/fontawesome6-solid-*.ttf")
    shutil.copy(font, path.with_name("own.ttf"))
    fill_in(path, {"[font]": "own.ttf"})
    take(store, path)
    robot.exhibit.speak("pl")
    robot.breathe()
    assert robot.exhibit.language().name == star
    assert robot.screen.isRightToLeft()


def test_a_language_that_no_font_can_write_is_not_offered_and_staff_are_told(robot):
    robot.exhibit.save(packs={"xx": Pack("\U000f1234")}, language="xx")
    robot.exhibit.forget_visitor()
    assert robot.exhibit.language().code == "en"
    assert "xx" not in [language.code for language in robot.exhibit.languages_on_offer()]
    robot.click("Staff", "Words", "Languages")
    assert any("xx is not offered" in text and "U+F1234" in text for text in robot.texts())


@pytest.mark.parametrize(("off", "listed"), [((), True), (("ar", "zh"), False)])
def test_more_than_four_languages_go_into_a_list(robot, off, listed):
    robot.window.resize(1920, 1080)
    robot.exhibit.save(languages_off=off)
    robot.breathe()
    names = {button.accessibleName() for button in robot.visible(Button)}
    assert ("Language: English" in names, "Deutsch" in names) == (listed, not listed)
    robot.speak("de")
    assert robot.exhibit.language().code == "de"


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.text(st.sampled_from("{}number:!.0 ")), max_size=3), st.integers(-1, 9999))
def test_no_stored_translation_can_break_a_text(forms, count):
    source = "Round {number}"
    Phrasebook("pl", {source: forms}).look_up(source, count).format_map({"number": "1"})


def test_plural_forms():
    assert [example_counts(code) for code in ("en", "pl", "zh", "ar", "pt_BR", "xx")] == [
        [1, 2], [1, 2, 5], [1], [0, 1, 2, 3, 11, 100], [1, 2], [1, 2]
    ]  # fmt: skip
    assert [plural_form("ru", count) for count in (1, 11, 21, 1011, 1021)] == [0, 2, 0, 2, 0]
