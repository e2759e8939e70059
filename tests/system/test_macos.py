"""Against a stand-in for AppKit, since the tests may run anywhere."""

import pytest

from desktop.system import macos

NIL = 0


class FakeAppKit:
    def __init__(self, options=0, quit_event=None):
        self.options, self.quit_event, self.changes = options, quit_event, 0

    def find_class(self, name):
        return name

    def send(self, receiver, selector, *arguments):
        match receiver, selector:
            case "NSApplication", "sharedApplication":
                return "app"
            case "app", "presentationOptions":
                return self.options
            case "app", "setPresentationOptions:":
                self.options, self.changes = int(*arguments), self.changes + 1
            case "NSAppleEventManager", "sharedAppleEventManager":
                return "events"
            case "events", "currentAppleEvent":
                return self.quit_event or NIL
            case dict(event), "attributeDescriptorForKeyword:":
                return event.get(arguments[0].to_bytes(4), NIL)
        return NIL


@pytest.mark.parametrize(("before", "after"), [(0, 0b1_1111_1010), (1024 | 4 | 1, 1024 | 506)])
def test_the_dock_and_menu_bar_are_hidden_once(before, after):
    appkit = FakeAppKit(before)
    for _ in range(2):
        macos.hide_dock_and_menu_bar(appkit)
    assert (appkit.options, appkit.changes) == (after, 1)


@pytest.mark.parametrize(
    ("event", "logging_out"), [(None, False), ({b"spid": 1}, False), ({b"why?": 1}, True)]
)
def test_only_a_quit_with_a_reason_is_a_logout(event, logging_out):
    assert macos.is_logging_out(FakeAppKit(quit_event=event)) is logging_out
