"""The built-in tones, made of struck notes: mono WAV files that can be played end to end."""

import cmath
import io
import math
import wave
from array import array
from itertools import accumulate, repeat
from operator import add, mul
from typing import NamedTuple

RATE = 24_000
_PEAK = 29_000
# Long enough to avoid a click, short enough that the first millisecond is heard.
_ATTACK = RATE // 500
_RELEASE = RATE // 25

# The partials of an instrument: frequency ratio, loudness and the seconds in which it falls to 37%.
_Timbre = tuple[tuple[float, float, float], ...]
_CELESTA: _Timbre = ((1, 1, 0.55), (2, 0.3, 0.3), (4, 0.08, 0.1))
_WOOD: _Timbre = ((1, 1, 0.2), (3.93, 0.3, 0.05), (9.2, 0.06, 0.02))
_BELL: _Timbre = ((1, 1, 0.8), (2.01, 0.45, 0.5), (2.76, 0.25, 0.3), (5.4, 0.08, 0.1))
_BEEP: _Timbre = ((1, 1, 0.07), (2, 0.35, 0.06), (3, 0.25, 0.05))


class _Score(NamedTuple):
    timbre: _Timbre
    beat: float
    notes: tuple[int | None, ...]
    """A MIDI note or a rest on each beat. A small speaker gives little below note 69."""


_SCORES = {
    "sunrise": _Score(_CELESTA, 0.3, (72, 76, 79, 84, None, 81, 79, 86, 84, None, None, None)),
    "marimba": _Score(_WOOD, 0.18, (74, 81, 78, 81, 83, None, 81, 78, 76, 78, 74, None, None)),
    "bells": _Score(_BELL, 0.6, (81, 76, 78, 73, None, None)),
    "beeps": _Score(_BEEP, 0.15, (88, 88, 88, 93, None, None, None)),
}
TONES = tuple(_SCORES)
CHIME = "chime"
"""The short call for attention before a spoken reminder."""
_CHIME = _Score(_CELESTA, 0.25, (79, 84, None, None))


def render(name: str) -> bytes:
    """Make one of TONES, or CHIME. This takes a while: keep it off an event loop."""
    score = _CHIME if name == CHIME else _SCORES[name]
    beat = round(score.beat * RATE)
    mix = [0.0] * (beat * len(score.notes))
    for index, note in enumerate(score.notes):
        if note is not None:
            start = index * beat
            struck = _strike(score.timbre, 440 * 2 ** ((note - 69) / 12), len(mix) - start)
            end = start + len(struck)
            mix[start:end] = map(add, mix[start:end], struck)
    # It ends in silence, so the seam of a loop does not click.
    for index in range(_RELEASE):
        mix[-1 - index] *= index / _RELEASE
    gain = _PEAK / max(map(abs, mix))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(array("h", [round(sample * gain) for sample in mix]))
    return file.getvalue()


def _strike(timbre: _Timbre, pitch: float, most: int) -> list[float]:
    """One note. The powers of a complex number trace a fading sine wave with no call to sin."""
    samples = [0.0] * most
    for ratio, loudness, decay in timbre:
        step = cmath.exp(complex(-1 / decay, math.tau * pitch * ratio) / RATE)
        length = min(round(7 * decay * RATE), most)
        powers = accumulate(repeat(step, length - 1), mul, initial=complex(loudness))
        samples[:length] = map(add, samples, [power.imag for power in powers])
    for index in range(_ATTACK):
        samples[index] *= index / _ATTACK
    return samples
