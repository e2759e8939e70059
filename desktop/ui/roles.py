"""Tells a screen reader which labels are headings, and which are pictures."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWizard

from desktop.ui.assets import Face
from desktop.ui.label import Label, Picture


def install_roles() -> None:
    QAccessible.installFactory(_interface)


def _interface(class_name: str, widget: QObject) -> QAccessibleInterface | None:
    """Qt asks once for each of a widget's classes. None leaves the role to Qt."""
    if not QAccessible.isActive():  # PySide never frees the 200 bytes that wrap each answer
        return None
    if isinstance(widget, Label) and widget.text_style.face is Face.TITLE:
        return QAccessibleWidget(widget, QAccessible.Role.Heading)
    if isinstance(widget, Picture):
        return QAccessibleWidget(widget, QAccessible.Role.Graphic)
    if isinstance(widget, QWizard):  # here it is part of a screen, and no dialog
        return QAccessibleWidget(widget, QAccessible.Role.Client)
    return None
