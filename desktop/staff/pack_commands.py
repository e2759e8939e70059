"""The staff's language commands. Every command loads this file, so each imports its own needs."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from desktop.system.arguments import data_folder, folder_option
from desktop.system.failure import Failure
from desktop.system.terminal import Menu


def add_pack_commands(menu: Menu) -> None:
    export = menu.staff("export-language", "write a language's sheet for a translator", _export)
    export.add_argument("code", metavar="CODE", help="such as pl")
    export.add_argument("--into", type=folder_option, default=Path(), metavar="DIR")
    bring = menu.staff("import-language", "add or correct a language from its sheet", _import)
    bring.add_argument("file", type=Path, metavar="FILE")


def _export(options: Namespace) -> None:
    from desktop.staff.packs import export_sheet, sheet_name
    from desktop.store.atomic import save_files
    from desktop.store.store import Store
    from desktop.words.faults import BadFile
    from desktop.words.pack_details import parse_code

    try:
        code = parse_code(options.code)
    except BadFile as error:
        raise Failure(str(error)) from None
    with closing(Store(data_folder(options))) as store:
        print(*save_files(options.into, {sheet_name(code): [export_sheet(store, code)]}))


def _import(options: Namespace) -> None:
    from desktop.staff.packs import install_pack, read_pack, require_letters
    from desktop.store.store import Store
    from desktop.ui.unseen import start_unseen
    from desktop.words.faults import BadFile

    start_unseen()
    with closing(Store(data_folder(options))) as store:
        try:
            brought = read_pack(options.file, store)
            require_letters(brought)
        except BadFile as error:
            raise Failure(f"nothing was imported. {error}") from None
        install_pack(store, brought)
    sheet = brought.sheet
    print(f"Texts taken for {sheet.code}: {len(sheet.phrasebook.translations)}.")
    if sheet.missing:
        print(f"Rows that stay in English: {len(sheet.missing)}.")
    for number, english in sheet.missing:
        print(f"Row {number}:" if number else "No row:", " ".join(english.split()))
