"""The staff's word commands. Every command loads this file, so each imports its own needs."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from desktop.system.arguments import data_folder
from desktop.system.failure import Failure
from desktop.system.terminal import Menu, input_lines


def add_word_commands(menu: Menu) -> None:
    menu.staff("check-words", "print the lines of stdin that the exhibit would refuse", _check)
    parser = menu.staff("import-words", "add a text, CSV or xlsx file to a word list", _import)
    parser.add_argument("list", choices=("suggested", "blocked", "allowed"))
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--language", metavar="CODE", help="suggest them in this language only")
    parser.add_argument("--replace", action="store_true", help="drop the list's present words")


def _check(options: Namespace) -> None:
    from desktop.store.store import Store
    from desktop.words.vocabulary import word_filter

    folder = data_folder(options)
    with closing(Store(folder if folder.exists() else None)) as store:
        allows = word_filter(store.settings).allows
    for line in input_lines():
        if not allows(line):
            print(line)


def _import(options: Namespace) -> None:
    from desktop.store.store import Store
    from desktop.words.content import ALL
    from desktop.words.faults import BadFile
    from desktop.words.languages import language_codes
    from desktop.words.vocabulary import word_filter
    from desktop.words.word_lists import Kind, read_words, stored_words, with_words

    folder, kind, code = data_folder(options), Kind(options.list), options.language or ALL
    if code != ALL and kind is not Kind.SUGGESTED:
        raise Failure(f"{kind} words hold for every language, so leave out --language")
    try:
        words = read_words(options.file, kind)
        with closing(Store(folder)) as store:
            if code not in (ALL, *(known := language_codes(store.settings))):
                raise Failure(f"--language must be one of {', '.join(known)}")
            kept = () if options.replace else stored_words(store.settings, kind, code)
            settings = with_words(store.settings, kind, (*kept, *words), code)
            if not store.save(settings):
                raise Failure(f"could not store the words in {folder}")
    except BadFile as error:
        raise Failure(f"nothing was imported. {error}") from None
    total = len(stored_words(settings, kind, code))
    print(f"Words read: {len(words)}. New: {len(set(words) - set(kept))}. In the list: {total}.")
    if kind is Kind.SUGGESTED and (unfit := word_filter(settings).unfit_for_rack(words)):
        print("Never suggested, since they or their first letters are rude:", ", ".join(unfit))
