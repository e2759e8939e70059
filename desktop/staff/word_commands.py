"""`icumulus staff check-words`. Every command loads this file, so each imports its own needs."""

from argparse import Namespace
from contextlib import closing

from desktop.system.arguments import data_folder
from desktop.system.terminal import Menu, input_lines


def add_word_commands(menu: Menu) -> None:
    menu.staff("check-words", "print the lines of stdin that the exhibit would refuse", _check)


def _check(options: Namespace) -> None:
    from desktop.store.store import Store
    from desktop.words.languages import load_language
    from desktop.words.vocabulary import Vocabulary

    folder = data_folder(options)
    with closing(Store(folder if folder.exists() else None)) as store:
        vocabulary = Vocabulary(load_language(store.settings.language), store.settings)
    for line in input_lines():
        if not vocabulary.allows(line):
            print(line)
