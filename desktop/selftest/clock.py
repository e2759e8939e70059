"""A clock for the self-test, the tests and the benchmarks."""

from desktop.ui.clock import Clock


class FastClock(Clock):
    """Runs at any speed. At 0 it stands still, and moves only by `skip`."""

    def __init__(self, speed: float) -> None:
        self.speed, self._real, self._shown = speed, super().now(), 0.0

    def now(self) -> float:
        return self._shown + (super().now() - self._real) * self.speed

    def nap_ms(self, seconds: float) -> int:
        return super().nap_ms(seconds) if self.speed == 1 else 1

    def set_speed(self, speed: float) -> None:
        self._shown, self._real, self.speed = self.now(), super().now(), speed

    def skip(self, seconds: float) -> None:
        self._shown += seconds
