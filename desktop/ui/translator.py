"""Puts the whole application into one language."""

from PySide6.QtCore import QCoreApplication, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

import resources
from desktop.words.languages import Language


class Translator(QTranslator):
    def speak(self, language: Language) -> None:
        QLocale.setDefault(QLocale(language.code))
        QCoreApplication.removeTranslator(self)
        self.load(language.code, str(resources.FOLDER / "translations"))
        ways = Qt.LayoutDirection
        mirrored = language.direction == "rtl"
        QGuiApplication.setLayoutDirection(ways.RightToLeft if mirrored else ways.LeftToRight)
        QCoreApplication.installTranslator(self)
