"""A hand that teaches by pointing, one rule at a time. It never takes a press."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform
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
    room: Callable[[], Box] | None = None
    """An empty place for the words. Without one they go over the target."""
    turn: Callable[[], float] | None = None
    """Has the hand stop at the target's edge, pointing so many degrees clockwise from up."""
    has_hand: bool = True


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

    @property
    def is_moving(self) -> bool:
        return self._timeline.running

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

    def covered(self) -> list[Box]:
        """What the hand and the words hide just now."""
        if not self.tip:
            return []
        hand = [self._hand_at(self._timeline.now)] if self.tip.has_hand else []
        return hand + ([self._bubble(self._words(), area(self))] if str(self.caption) else [])

    def _damage_tip(self) -> None:
        for box in self.covered():
            self.damage(box)

    def _words(self) -> Typeset:
        widest = min(_WIDEST_WORDS * self.look.text_scale, area(self).w - 4 * _PADDING[0])
        if room := self._tips[0].room:
            widest = room().w - 2 * _PADDING[0]
        return measure(self.caption, _STYLE, self.look, widest)

    def _advance(self, now: float) -> None:
        self.damage(self._hand)
        self._hand = self._hand_at(now)
        self.damage(self._hand)

    @property
    def _from_above(self) -> bool:
        """Where there is no room under the target, the hand comes down on its top edge."""
        return self._tips[0].target().cy + _HAND.bottom > area(self).h

    def _pose(self, now: float) -> QTransform:
        """From the hand's own units to the parent's."""
        tip = self._tips[0]
        turn = tip.turn() if tip.turn else 180 * self._from_above
        back_x, back_y = -math.sin(math.radians(turn)), math.cos(math.radians(turn))
        target = tip.target()
        if tip.turn or self._from_above:
            inside = 0 if tip.turn else _PRESSED_IN
            target = target.moved(back_x * target.w / 2, back_y * target.h / 2 + inside)
        start = self._left.target() if self._left else target.moved(160 * back_x, 160 * back_y)
        spot = start.towards(target, ease(through(now, _GLIDING)))
        lifted = 26 * sum(arc(through(now, tap)) for tap in _TAPS)
        pose = QTransform().translate(spot.cx, spot.cy).rotate(turn).translate(0, lifted)
        return pose.scale(-1 if turn > 0 else 1, 1)

    def _hand_at(self, now: float) -> Box:
        bounds = self._pose(now).mapRect(_HAND.rect)
        return Box(bounds.x(), bounds.y(), bounds.width(), bounds.height())

    def _bubble(self, words: Typeset, box: Box) -> Box:
        """In the tip's room, over the target, or else under the hand; and within the parent."""
        target = self._tips[0].target()
        width, height = words.width + 2 * _PADDING[0], words.height + 2 * _PADDING[1]
        if self._tips[0].room:
            room = self._tips[0].room()
            left = min(max(room.x, target.cx - width / 2), room.right - width)
            return Box(left, room.y, width, height)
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
        if self._tips[0].has_hand:
            with canvas.at():
                canvas.painter.setTransform(self._pose(self._timeline.now), combine=True)
                canvas.art("hand", _HAND)
