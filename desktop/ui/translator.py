"""Puts the whole application into one language."""

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

import resources
from desktop.words.languages import Language


class Translator(QTranslator):
    def speak(self, language: Language) -> None:
        QLocale.setDefault(QLocale(language.code))
        QCoreApplication.removeTranslator(self)
        self.load(language.code, str(resources.FOLDER / "translations"))
        QCoreApplication.installTranslator(self)
