"""A translator's work on an exported sheet."""

import openpyxl

DETAILS = {"[name]": "Polski", "[accents]": "ąćęłńóśźż", "[names]": "Łucja, Jaś", "[words]": "kot"}
TEXTS = {
    "Games of iCumulus": "Gry z iCumulusa",
    "Home": "Początek",
    "Round {number}": "Runda {number}",
}
ROOMS = {1: "{n} pokój", 2: "{n} pokoje", 5: "{n} pokoi"}


def fill_in(path, texts=DETAILS | TEXTS, rooms=ROOMS):
    """Returns the number of each English text's row."""
    book, rows = openpyxl.load_workbook(path), {}
    for english, translation, count, _ in book.active.iter_rows():
        rows[english.value] = english.row
        if english.value in texts:
            translation.value = texts[english.value]
        elif english.value in ("{n} room", "{n} rooms") and rooms:
            translation.value = rooms[count.value]
    book.save(path)
    return rows
