"""Runs in the built app before all else, in place of PyInstaller's own hooks.

Those load Qt, inspect and zipfile for every command, which this app does not need.
"""

import os
import sys

_qt = "PySide6" if sys.platform == "win32" else "PySide6/Qt"
os.environ["QT_PLUGIN_PATH"] = f"{vars(sys)['_MEIPASS']}/{_qt}/plugins"


def _defer(name: str) -> None:
    """`import name` gets a stand-in, and the module is loaded only once something in it is used."""

    def look_up(attribute: str) -> object:
        if attribute == "__file__":  # PySide asks this of all that is imported
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            sys.modules.pop(name, None)
        return getattr(__import__(name), attribute)

    stand_in = sys.modules[name] = type(sys)(name)
    vars(stand_in)["__getattr__"] = look_up


# Libraries import these on the way to the first screen, and do not use them there.
for _name in "base64", "shutil", "textwrap", "traceback", "zipfile":
    _defer(_name)
