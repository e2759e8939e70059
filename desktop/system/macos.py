"""What the kiosk needs from AppKit and Qt does not offer."""

import ctypes
from enum import IntFlag

_QUIT_REASON = int.from_bytes(b"why?")  # kAEQuitReason


class Presentation(IntFlag):
    """The kiosk's NSApplicationPresentationOptions. AppKit raises on some other mixes."""

    HIDE_DOCK = 1 << 1
    HIDE_MENU_BAR = 1 << 3
    NO_APPLE_MENU = 1 << 4
    NO_PROCESS_SWITCHING = 1 << 5
    NO_FORCE_QUIT = 1 << 6
    NO_POWER_KEY_PANEL = 1 << 7
    NO_HIDING = 1 << 8


_KIOSK = sum(Presentation)
_FULL_SCREEN = 1 << 10  # AppKit's own mark, which has to stay


class AppKit:
    """Objective-C messages whose arguments and results are all one machine word."""

    def __init__(self) -> None:
        self._runtime = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
        self._runtime.objc_getClass.restype = ctypes.c_size_t
        self._runtime.sel_registerName.restype = ctypes.c_size_t

    def find_class(self, name: str) -> int:
        return int(self._runtime.objc_getClass(name.encode()))

    def send(self, receiver: int, selector: str, *arguments: int) -> int:
        """A message to nil, which is 0, answers nil."""
        words = receiver, self._runtime.sel_registerName(selector.encode()), *arguments
        signature = ctypes.CFUNCTYPE(ctypes.c_size_t, *[ctypes.c_size_t] * len(words))
        return int(signature(("objc_msgSend", self._runtime))(*words))


def hide_dock_and_menu_bar(appkit: AppKit) -> None:
    """Call it again and again: entering full screen sets the options anew."""
    app = appkit.send(appkit.find_class("NSApplication"), "sharedApplication")
    present = appkit.send(app, "presentationOptions")
    wanted = _KIOSK | (present & _FULL_SCREEN)
    if present != wanted:
        appkit.send(app, "setPresentationOptions:", wanted)


def is_logging_out(appkit: AppKit) -> bool:
    """While a quit is being handled. Only logout, restart and shutdown give a reason for it."""
    events = appkit.send(appkit.find_class("NSAppleEventManager"), "sharedAppleEventManager")
    event = appkit.send(events, "currentAppleEvent")
    return any(
        appkit.send(event, place, _QUIT_REASON)
        for place in ("attributeDescriptorForKeyword:", "paramDescriptorForKeyword:")
    )
