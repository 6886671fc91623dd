"""The built-in tones."""

import io
import wave
from array import array

import pytest

from devkit_bridge.common.plans import DEFAULT_TONE
from devkit_bridge.common.tones import CHIME, RATE, TONES, render


@pytest.mark.parametrize("name", [*TONES, CHIME])
def test_a_tone_starts_at_once_and_loops_cleanly(name):
    with wave.open(io.BytesIO(render(name))) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        samples = array("h", file.readframes(file.getnframes()))
    assert max(samples[: RATE // 1000]) > 1000
    assert 25_000 < max(map(abs, samples)) < 32_767
    assert samples[0] == samples[-1] == 0


def test_the_default_is_a_tone():
    assert DEFAULT_TONE in TONES
