"""What happens when the code raises: a line in the log, and the home screen."""

import sys
import threading
from types import TracebackType

from PySide6.QtCore import QObject

from desktop.play.exhibit import Exhibit
from desktop.system.heartbeat import Heartbeat
from desktop.ui.motion import timer


class FaultGuard(QObject):
    def __init__(self, exhibit: Exhibit, heartbeat: Heartbeat | None = None) -> None:
        super().__init__(exhibit)
        self._folder, self._heartbeat = exhibit.store.folder, heartbeat
        # Not at once: the fault may lie in the middle of painting or closing a screen.
        self._recover = timer(self, exhibit.home_wanted.emit, 100, once=True)
        sys.excepthook = self._caught
        threading.excepthook = lambda caught: self._log(caught.exc_value)

    def _caught(self, _: type, error: BaseException, __: TracebackType | None) -> None:
        self._log(error)
        if not self._recover.isActive():
            self._recover.start()

    def _log(self, error: BaseException | None) -> None:
        from desktop.system.logs import log_exception

        if error:
            log_exception(self._folder, error)
            if self._heartbeat:
                self._heartbeat.report_fault()
