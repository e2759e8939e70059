"""The ways to the staff's pages. Each is imported on the way, to keep the start fast."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from desktop.play.exhibit import Exhibit, Transcript

if TYPE_CHECKING:
    from desktop.play.charts.exports import Export


class StaffDoors(QObject):
    def __init__(self, exhibit: Exhibit) -> None:
        super().__init__(exhibit)
        self._exhibit = exhibit
        exhibit.staff_wanted.connect(self._open_panel)
        exhibit.export_wanted.connect(self._export)
        exhibit.transcript_wanted.connect(self._save_transcript)

    def _open_panel(self) -> None:
        from desktop.staff.panel import StaffPanel
        from desktop.staff.pin import behind_pin

        behind_pin(self._exhibit, lambda: StaffPanel(self._exhibit))

    def _export(self, exports: Sequence[Export]) -> None:
        """Asked for only by pages that are behind the PIN."""
        from desktop.staff.export_screen import ExportScreen

        self._exhibit.screens.push(ExportScreen(self._exhibit, exports))

    def _save_transcript(self, transcript: Transcript) -> None:
        from desktop.play.charts.exports import transcript_export
        from desktop.staff.export_screen import ExportScreen
        from desktop.staff.pin import behind_pin

        exports = [transcript_export(transcript)]
        behind_pin(self._exhibit, lambda: ExportScreen(self._exhibit, exports))
