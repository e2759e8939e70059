import gc
import threading
import time
from unittest.mock import MagicMock

import miniaudio
import numpy as np
import pytest

import resources
from desktop.system.sound import Sounds, decode


@pytest.fixture
def device(monkeypatch):
    device = MagicMock()
    monkeypatch.setattr("desktop.system.sound._open_device", device)
    return device


@pytest.fixture
def sounds():
    sounds = Sounds()
    sounds.volume = 0.5
    yield sounds
    sounds.close()


def wait(until):
    deadline = time.monotonic() + 10
    while not (found := until()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return found


@pytest.mark.parametrize(
    "file", sorted((resources.FOLDER / "sounds").iterdir()), ids=lambda f: f.stem
)
def test_every_sound_is_short_and_soft(file):
    samples = decode(file.stem)
    assert len(samples) < 3 * 22050
    assert 0.05 < abs(samples).max() < 0.6


def test_a_sound_reaches_the_device_at_its_volume(device, sounds):
    sounds.play("tile")
    [stream] = wait(lambda: device.return_value.__enter__.return_value.start.call_args).args
    played = wait(lambda: (chunk := stream.send(9000)).strip(b"\0") and chunk)
    wanted = decode("tile") * 0.5
    assert np.allclose(np.frombuffer(played, np.float32)[: len(wanted)], wanted)


def test_muted_opens_no_device(device, sounds):
    sounds.muted = True
    sounds.prepare()
    sounds.play("tile")
    sounds.close()
    assert not device.called


def test_without_a_device_it_tries_again_later(device, sounds, monkeypatch):
    monkeypatch.setattr("desktop.system.sound._RETRY_SECONDS", 0.01)
    device.side_effect = miniaudio.MiniaudioError("no device")
    wait(lambda: sounds.play("tile") or device.call_count >= 2)


def test_a_device_that_falls_silent_is_replaced(device, sounds):
    wait(lambda: sounds.play("tile") or device.call_count >= 2)


def test_a_device_that_half_opens_is_closed_on_the_thread_that_opened_it(sounds, monkeypatch):
    opened_on, closed_on, real = [], [], miniaudio.lib

    class NoDevice:
        def __getattr__(self, name):
            return getattr(real, name)

        def ma_context_init(self, *_):
            opened_on.append(threading.current_thread())
            return real.MA_SUCCESS

        def ma_device_init(self, *_):
            return real.MA_NO_DEVICE

        def ma_context_uninit(self, _):
            closed_on.append(threading.current_thread())

    monkeypatch.setattr(miniaudio, "lib", NoDevice())
    sounds.play("tile")
    wait(lambda: opened_on)
    sounds.close()
    gc.collect()
    assert closed_on == opened_on != [threading.current_thread()]
