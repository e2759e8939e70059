"""Qt with fonts but no window, for commands that draw a page or look for a letter."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from desktop.ui.assets import load_fonts


def start_unseen() -> QCoreApplication:
    app = QGuiApplication.instance() or QGuiApplication(["icumulus", "-platform", "offscreen"])
    load_fonts()
    return app
