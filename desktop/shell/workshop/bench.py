"""One puzzle being worked on: its text, which changes as its dials turn, and its hints."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.play.cipher.tile_lines import Tile, TileLines
from desktop.play.exhibit import Exhibit
from desktop.shell.workshop.bars_dial import BarsDial
from desktop.shell.workshop.celebration import Celebration
from desktop.shell.workshop.dial import COLOURS, FINGERTIP, Dial
from desktop.shell.workshop.guide import Guide, Target
from desktop.shell.workshop.round_dials import Knob, WheelDial
from desktop.shell.workshop.vault import Vault
from desktop.ui.box import Box
from desktop.ui.label import Label
from desktop.ui.layout import Card, Column, Row
from desktop.ui.look import CREAM, GOLD, MUTED
from desktop.ui.panel import announce, box_within
from desktop.ui.phrases import Text, joined, tr
from desktop.ui.typeset import STRONG
from engine.cipher import ALPHABET
from engine.codebreaking import VEIL, Attempt, Hint, Puzzle, veiled_rows

_PRIZES = 6


class Bench(Column):
    """With `usual`, the language's letter frequencies, its dials are bars."""

    solved = Signal()
    grows = True

    def __init__(
        self,
        parent: QWidget,
        exhibit: Exhibit,
        puzzle: Puzzle,
        question: Text,
        usual: Sequence[float] = (),
    ) -> None:
        super().__init__(parent, gap=8, margin=(0, 4))
        self._exhibit, self._has_bars = exhibit, bool(usual)
        self.attempt = Attempt.start(puzzle)
        self._has_wheel = len(puzzle.key) == 1
        names = (tr("Secret"), tr("Message")) if self._has_wheel else ("",)
        self.tiles = TileLines(self, names, len(puzzle.message), len(puzzle.key))
        code = [Tile(symbol.upper(), MUTED, dark=True) for symbol in puzzle.code]
        self._above = [code] if self._has_wheel else []
        self.tiles.resized.connect(self._show)
        self.note = Label(self, lines=2 if self._has_wheel else 1)
        prize = f"prize-{exhibit.chance.randrange(_PRIZES)}"
        self.vault = Vault(self, exhibit.pace, prize)
        self.dials: list[Dial] = []
        self._controls: list[Row] = []
        asked = [Label(self, question, STRONG.sized(34).coloured(GOLD))] if question else []
        if usual:
            self._lay_out_bars(usual)
        elif self._has_wheel:
            self._lay_out_wheel(asked)
        else:
            self._lay_out_knobs(asked)
        self.guide = Guide(self, exhibit.pace, self.dials)
        self.celebration = Celebration(self, exhibit.pace, prize, self._around_dials)

    def arrange(self, box: Box) -> None:
        super().arrange(box)
        self.guide.pointer.cover()
        self.celebration.setGeometry(self.rect())

    def _around_dials(self) -> Box:
        first, last = (box_within(self, self.dials[at]) for at in (0, -1))
        return first._replace(w=last.right - first.x, h=last.bottom - first.y)

    def restyle(self) -> None:
        super().restyle()
        self.vault.setVisible(self.look.text_scale == 1)  # large text needs its room

    def _lay_out_wheel(self, asked: list[Label]) -> None:
        wheel = WheelDial(self, self._exhibit.pace, 0)
        wheel.followed = ALPHABET.index(self.attempt.puzzle.code[0])
        self.note.set_text(tr("Turn the wheel until you can read the message."))
        self.vault.grows = True
        card = Card(self, self.vault, self.tiles, self.note)
        self.add(Card(self, *asked), Row(self, self._with_keys(wheel), card, stacks=True))

    def _lay_out_knobs(self, asked: list[Label]) -> None:
        dials = range(len(self.attempt.turns))
        knobs = [self._with_keys(Knob(self, self._exhibit.pace, dial)) for dial in dials]
        self.note.set_text(tr("Each dial changes the letters of its own colour."))
        row = Row(self, *knobs, gap=40, stacks=True)
        row.keep_direction()
        self.add(self._wide_card(*asked), row)

    def _lay_out_bars(self, usual: Sequence[float]) -> None:
        pace, puzzle = self._exhibit.pace, self.attempt.puzzle
        self.note.set_text(tr("Slide the bars onto the outlines: the usual letters."))
        self.add(self._wide_card())
        for dial in range(len(puzzle.key)):
            self.add(self._with_keys(BarsDial(self, pace, dial, puzzle.shares(dial), usual)))

    def _wide_card(self, *asked: Label) -> Card:
        words = Column(self, *asked, self.tiles, self.note, gap=6)
        card = Card(self, Row(self, words, self.vault, shares=(1, 0), gap=8))
        card.margin = 16, 10
        return card

    def _with_keys(self, dial: Dial) -> Row:
        self.dials.append(dial)
        dial.moved.connect(self._turned)
        dial.settled.connect(self._judge)
        left, right = (Column(self, key) for key in dial.keys(self))
        row = Row(self, left, dial, right, shares=(0, 1, 0), gap=2)
        row.keep_direction()
        self._controls.append(row)
        return row

    def hint(self) -> None:
        if self.attempt.solved:  # by a dial that another finger has yet to let go
            return
        dial, puzzle = self.attempt.wrong_dials[0], self.attempt.puzzle
        self.attempt = self.attempt.hinted()
        match self.attempt.hints[dial]:
            case Hint.LETTER if (symbol := puzzle.message[self._clue(dial)]) != " ":
                self._say(tr("The framed tile should be {letter}.", letter=symbol.upper()))
            case Hint.LETTER:
                self._say(tr("The framed tile should be a space."))
            case Hint.KEY:
                self._say(tr("Bring the key to {letter}.", letter=puzzle.key[dial].upper()))
            case _:
                self._say(tr("That dial is right now. Try the next one!"))
                self.dials[dial].setValue(self.attempt.turns[dial])
        self._show()
        self.guide.point_at(self._hinted())

    def _hinted(self) -> Target | None:
        """What the last hint is about, while its dial is wrong."""
        if self.attempt.solved:
            return None
        dial = self.dials[self.attempt.wrong_dials[0]]
        hint, right = self.attempt.hints[dial.index], self.attempt.puzzle.solution[dial.index]

        def under_tile() -> Box:
            """The hand touches its lower edge or its upper one, and hides no letter."""
            cell = box_within(self, self.tiles, self.tiles.last_cell(self._clue(dial.index)))
            return cell.moved(0, cell.h / 2).inset(0, -cell.h / 2 - FINGERTIP)

        if hint >= Hint.KEY:
            return lambda: box_within(self, dial, dial.handle(right))
        return under_tile if hint else None

    def _clue(self, dial: int) -> int:
        """The place in the message that a dial's first hint is about."""
        return self.attempt.puzzle.commonest_place(dial) if self._has_bars else dial

    def _turned(self) -> None:
        for dial in self.dials:
            self.attempt = self.attempt.turned(dial.index, dial.value())
        self._exhibit.sounds.play("tick")
        self.guide.wait_with(self._hinted())
        self._show()

    def _judge(self) -> None:
        if not self.attempt.solved:
            announce(self, self.tiles.text(-1))
            return
        puzzle = self.attempt.puzzle
        cheer = tr("You broke the code! The key was {key}.", key=puzzle.key.upper())
        self._say(cheer, GOLD)
        announce(self, joined(cheer, puzzle.message))
        self.vault.open()
        self.celebration.start()
        self.solved.emit()
        for controls in self._controls:
            controls.setEnabled(False)
        self._show()

    def _say(self, text: Text, colour: str = CREAM) -> None:
        self.note.set_text(text, STRONG.coloured(colour))
        announce(self, text)

    def _show(self) -> None:
        attempt, count = self.attempt, len(self.dials)
        allows = self._exhibit.vocabulary.allows
        hints = (Hint.NONE,) * count if attempt.solved else attempt.hints
        clues = {self._clue(dial) for dial in attempt.wrong_dials if hints[dial]}
        reading = [
            Tile(
                symbol.upper(),
                COLOURS[place % count],
                pips=place % count + 1 if count > 1 else 0,
                dark=symbol in (" ", VEIL),
                framed=place in clues,
                goal=attempt.puzzle.message[place].upper() if place in clues else "",
            )
            for place, symbol in enumerate(veiled_rows(attempt.reading, self.tiles.across, allows))
        ]
        self.tiles.present(*self._above, reading)
        if isinstance(wheel := self.dials[0], WheelDial):
            wheel.goal = ALPHABET.index(attempt.puzzle.message[0]) if clues else None
            wheel.update()
        rude_key = not allows(attempt.key)
        for dial, hint, right in zip(self.dials, hints, attempt.puzzle.solution, strict=True):
            dial.annotate(right if hint >= Hint.KEY else None, rude_key)
