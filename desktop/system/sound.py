"""Sound effects. All the work is on one thread, so that no audio fault can hold up a game."""

from collections import deque
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import TYPE_CHECKING

import resources

if TYPE_CHECKING:
    from miniaudio import PlaybackDevice
    from numpy import float32
    from numpy.typing import NDArray

    type Samples = NDArray[float32]

_RATE = 22_050
_BUFFER_MILLISECONDS = 40
_QUIET_SECONDS = 3  # then the device is closed: that costs no CPU, and finds a new one next time
_LOST_SECONDS = 0.5  # a device that asks for no samples this long has gone
_RETRY_SECONDS = 20  # each failed try makes ALSA write some kilobytes to stderr


class Sounds:
    def __init__(self) -> None:
        self.volume = 0.0
        self.muted = False
        self._wanted: SimpleQueue[str | None] = SimpleQueue()
        self._voices: deque[Samples] = deque(maxlen=6)
        self._asked_at = self._retry_at = 0.0
        self._thread = Thread(target=self._run, daemon=True)

    def prepare(self) -> None:
        """Loads the audio library ahead of the first sound."""
        if self.volume and self._thread.ident is None:
            self._thread.start()

    def play(self, name: str) -> None:
        if self.volume and not self.muted and monotonic() >= self._retry_at:
            self.prepare()
            self._wanted.put(name)

    def close(self) -> None:
        if self._thread.is_alive():
            self._wanted.put(None)
            self._thread.join(1)

    def _run(self) -> None:
        import miniaudio

        name = self._wanted.get()
        while name:
            try:
                name = self._play_from(name)
            except miniaudio.MiniaudioError:
                self._retry_at = monotonic() + _RETRY_SECONDS
                name = self._wanted.get()

    def _play_from(self, name: str | None) -> str | None:
        """Holds one device until it is idle or lost, and returns the sound for the next."""
        self._voices.clear()
        stream = self._mix()
        next(stream)
        with suppress(Empty), _open_device() as device:
            device.start(stream)
            self._asked_at = monotonic()
            while name and monotonic() - self._asked_at < _LOST_SECONDS:
                self._voices.append(decode(name))
                name = self._wanted.get(timeout=_QUIET_SECONDS)
            return name
        return self._wanted.get()

    def _mix(self) -> Generator[bytes, int]:
        import numpy as np

        wanted = yield b""
        while True:
            self._asked_at = monotonic()
            mixed = np.zeros(wanted, np.float32)
            with suppress(IndexError):
                for _ in range(len(self._voices)):
                    voice = self._voices.popleft()
                    mixed[: len(voice)] += voice[:wanted]
                    if len(voice) > wanted:
                        self._voices.append(voice[wanted:])
            wanted = yield (mixed * (0 if self.muted else self.volume)).clip(-1, 1).tobytes()


@contextmanager
def _open_device() -> Iterator[PlaybackDevice]:
    """Closes it on this thread, even if it only half opens.

    Left to the collector, it would be closed on the UI thread, and on Windows end COM there.
    """
    from miniaudio import PlaybackDevice, SampleFormat

    with PlaybackDevice.__new__(PlaybackDevice) as device:
        device.__init__(SampleFormat.FLOAT32, 1, _RATE, _BUFFER_MILLISECONDS)
        yield device


@cache
def decode(name: str) -> Samples:
    import miniaudio
    import numpy as np

    data = (resources.FOLDER / "sounds" / f"{name}.wav").read_bytes()
    return np.asarray(miniaudio.decode(data, miniaudio.SampleFormat.FLOAT32, 1, _RATE).samples)
