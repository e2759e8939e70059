"""A hand that teaches by pointing, one rule at a time. It never takes a press."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop.ui.box import Box
from desktop.ui.canvas import Canvas
from desktop.ui.clock import Alarm
from desktop.ui.look import CREAM, GROUND, INK
from desktop.ui.motion import Pace, Timeline, arc, ease, through
from desktop.ui.panel import Panel, announce, area
from desktop.ui.phrases import Text
from desktop.ui.typeset import STRONG, Typeset, measure

_TIP_SECONDS = 3.6
_GLIDING, _TAPS = (0, 0.5), ((0.6, 1.0), (1.0, 1.4))
_HAND = Box(-47, -6, 120, 150)  # about its fingertip
_PRESSED_IN = 22
_WIDEST_WORDS = 560
_PADDING = 24, 14
_STYLE = STRONG.coloured(INK)


class Tip(NamedTuple):
    text: Text
    target: Callable[[], Box]
    """In the design units of the pointer's parent. The hand points at its middle."""


class Pointer(Panel):
    """Lies over all of its parent. It is never hidden, as that would repaint all of it."""

    def __init__(self, parent: QWidget, pace: Pace) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._tips: Sequence[Tip] = ()
        self._left: Tip | None = None
        self._stays = True
        self._timeline = Timeline(self, pace)
        self._timeline.advanced.connect(self._advance)
        self._next = Alarm(self, pace.clock, self._move_on)
        self._hand = Box(0, 0, 0, 0)

    @property
    def tip(self) -> Tip | None:
        return self._tips[0] if self._tips else None

    def teach(self, tips: Sequence[Tip], *, stays: bool = True) -> None:
        """A hand that `stays` on its last tip, until `dismiss`, is taken as advice."""
        self.dismiss()
        if tips:
            self._tips, self._stays = tips, stays
            self.cover()
            self._point()

    def dismiss(self) -> None:
        self._timeline.cancel()
        self._next.stop()
        self._damage_tip()
        self._tips, self._left = (), None
        self.describe("")

    def cover(self) -> None:
        """To be called when the parent changes size."""
        parent = self.parentWidget()
        assert parent
        self.setGeometry(parent.rect())
        self.raise_()

    def _point(self) -> None:
        self.describe(self._tips[0].text)
        self._damage_tip()
        announce(self, self.caption)
        self._timeline.play(_TAPS[-1][1])
        if len(self._tips) > 1 or not self._stays:
            self._next.set(_TIP_SECONDS)

    def _move_on(self) -> None:
        self._damage_tip()
        self._left, *self._tips = self._tips
        if self._tips:
            self._point()
        else:
            self.dismiss()

    def _damage_tip(self) -> None:
        if self._tips:
            self.damage(self._hand_at(self._timeline.now))
            self.damage(self._bubble(self._words(), area(self)))

    def _words(self) -> Typeset:
        widest = min(_WIDEST_WORDS * self.look.text_scale, area(self).w - 4 * _PADDING[0])
        return measure(self.caption, _STYLE, self.look, widest)

    def _advance(self, now: float) -> None:
        self.damage(self._hand)
        self._hand = self._hand_at(now)
        self.damage(self._hand)

    @property
    def _from_above(self) -> bool:
        """Where there is no room under the target, the hand comes down on its top edge."""
        return self._tips[0].target().cy + _HAND.bottom > area(self).h

    def _hand_at(self, now: float) -> Box:
        target = self._tips[0].target()
        away = -1 if self._from_above else 1
        start = self._left.target() if self._left else target.moved(60, 160 * away)
        spot = start.towards(target, ease(through(now, _GLIDING)))
        lifted = 26 * sum(arc(through(now, tap)) for tap in _TAPS)
        if self._from_above:
            return _HAND._replace(y=-_HAND.bottom).moved(spot.cx, spot.y + _PRESSED_IN - lifted)
        return _HAND.moved(spot.cx, spot.cy + lifted)

    def _bubble(self, words: Typeset, box: Box) -> Box:
        """Over the target, or else under the hand; and always within the parent."""
        target = self._tips[0].target()
        width, height = words.width + 2 * _PADDING[0], words.height + 2 * _PADDING[1]
        top = target.y - height - 12 - (_HAND.h if self._from_above else 0)
        if top < 0:
            top = min(max(target.bottom, target.cy + _HAND.h) + 12, box.h - height)
        return Box(min(max(12, target.cx - width / 2), box.w - width - 12), top, width, height)

    def paint(self, canvas: Canvas, box: Box) -> None:
        if not self._tips:
            return
        words = self._words()
        if str(self.caption) and self.is_damaged(bubble := self._bubble(words, box)):
            canvas.panel(bubble, CREAM, GROUND, 28, 4)
            canvas.write(words, bubble, _STYLE)
        hand = self._hand_at(self._timeline.now)
        with canvas.at(hand.cx, hand.cy):
            canvas.painter.scale(1, -1 if self._from_above else 1)
            canvas.art("hand", Box.around(0, 0, hand.w, hand.h))
