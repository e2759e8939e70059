from contextlib import closing
from dataclasses import replace
from pathlib import Path
from shutil import copytree

import pytest

from desktop.store.settings import Settings, Texts
from desktop.store.store import Store
from desktop.words.content import Content, default_language, languages_on_offer
from desktop.words.content_folder import as_toml, read_content
from desktop.words.faults import BadFile
from desktop.words.languages import built_in_codes, load_language
from desktop.words.vocabulary import Rotation, Vocabulary

OURS = Settings(
    title="Clouds",
    suggested_words=("urn",),
    language="de",
    languages_off=("fr",),
    by_language={
        "en": Texts(wall_text='Look """up""".\n\nC:\\new <b>{x}</b>', legend="Once"),
        "ar": Texts(title="الغيوم", suggested_words=("jarra",)),
    },
)


def read(folder, text, settings=OURS, encoding="utf-8"):
    (file := folder / "content.toml").write_bytes(text.encode(encoding))
    return read_content(file, settings)


def test_a_language_gets_its_own_text_or_the_one_for_all():
    arabic, german = Content(OURS, None, "ar"), Content(OURS, None, "de")
    assert (arabic.title, german.title, german.legend, german.logo) == (
        "الغيوم",
        "Clouds",
        "",
        None,
    )
    assert german.wall_text == OURS.by_language["en"].wall_text


def test_the_default_language_is_always_on_offer():
    assert "fr" not in languages_on_offer(OURS)
    assert default_language(replace(OURS, language="fr")) == "en"
    assert languages_on_offer(Settings(languages_off=tuple(built_in_codes()))) == ["en"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_comes_back_whole_on_another_pc(tmp_path, encoding):
    other = Settings(welcome="Old", by_language={"es": Texts(title="Viejo")})
    text = as_toml(OURS).replace("\n", "\r\n")
    assert read(tmp_path, text, other, encoding).over(other) == OURS


def test_it_may_be_typed_loosely(tmp_path):
    text = 'Title = " A  b "\nlanguages = "EN, es"\n[ES]\nsuggested-words = "Sol; mar"'
    settings = read(tmp_path, text).over(OURS)
    assert (settings.title, settings.language) == ("A b", "en")
    assert languages_on_offer(settings) == ["en", "es"]
    assert settings.by_language == {"es": Texts(suggested_words=("sol", "mar"))}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no content"),
        ("[en]\ntitle = “Clouds”", "Row 2: Put the text between straight"),
        ('[en]\ntitle = "Clouds', "Row 2: .* is not valid TOML"),
        ('[en]\ntitel = "x"', r"\[en\]: There is no setting named “titel”"),
        ("[en]\ntitle = 1984", r"\[en\] title: Put the text"),
        (f'[de]\ntitle = "{"x" * 31}"', r"\[de\] title: .* longer than 30"),
        ('[de]\ntitle = "a\\u0007"', "hidden characters"),
        ('[xx]\ntitle = "x"', "“xx” is not one of en, "),
        ("languages = []", "languages: .* not one of"),
        ('languages = ["en"]\ndefault_language = "de"', "must be on offer"),
        ('[all]\nsuggested_words = ["café"]', "“café” is not 1 to 7 letters"),
        ("a = " + "[" * 5000, "no content"),
    ],
    ids=range(12),
)
def test_a_bad_file_gets_its_cause(tmp_path, text, cause):
    with pytest.raises(BadFile, match=cause):
        read(tmp_path, text)


def test_the_one_picture_is_the_logo(tmp_path):
    for name in "._Crest.JPG", "Crest.JPG", "notes.txt":
        (tmp_path / name).touch()
    assert read(tmp_path, as_toml(OURS)).logo == tmp_path / "Crest.JPG"
    (tmp_path / "logo.png").touch()
    with pytest.raises(BadFile, match=r"only one picture in the folder: Crest\.JPG, logo\.png"):
        read(tmp_path, as_toml(OURS))


def test_suggestions_rotate_through_the_whole_list():
    own = tuple(f"{first}o{last}" for first in "bdlmr" for last in "bdmprtwy")
    rotation, language = Rotation(), load_language("en")
    vocabulary = Vocabulary(language, Settings(suggested_words=(*own, "cumulus")), rotation)
    words, names = set(), set()
    for _ in range(17):
        words.update(vocabulary.words()[:5])
        names.update(vocabulary.names()[:5])
        rotation.advance()
        rotation.advance()  # a visitor who saw no suggestions skips none
    assert (words, names) == ({*own, *language.words}, set(language.names))


@pytest.mark.parametrize("code", built_in_codes())
def test_every_built_in_suggestion_passes_the_filter_at_every_length(code):
    language = load_language(code)
    vocabulary = Vocabulary(language, Settings())
    assert list(filter(vocabulary.suits_rack, language.words)) == list(language.words)
    assert vocabulary.names() == list(language.names)


def test_format_1_texts_and_words_carry_over_to_every_language(tmp_path):
    copytree(Path(__file__).parents[1] / "store" / "format1", tmp_path / "data")
    with closing(Store(tmp_path / "data")) as store:
        settings = store.settings
    assert Content(settings, None, "ar").title == "Musée 日本"
    assert Vocabulary(load_language("fr"), settings).words()[0] == "wolke"
    assert read(tmp_path, as_toml(settings)).over(settings) == settings
