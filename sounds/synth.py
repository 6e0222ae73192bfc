"""Mixes a score into a WAV file, with the standard library alone."""

import wave
from array import array
from functools import cache
from io import BytesIO
from operator import add

from sounds.scores import SoundScore
from sounds.voices import RATE, Samples, Voice, hertz

_FULL_SCALE = 32767


@cache
def wav(score: SoundScore) -> bytes:
    """16-bit mono."""
    samples = _mix(score)
    gain = score.peak * _FULL_SCALE / max(map(abs, samples))
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, len(samples), "NONE", ""))
        writer.writeframes(array("h", [round(sample * gain) for sample in samples]).tobytes())
    return file.getvalue()


def _mix(score: SoundScore) -> Samples:
    mixed: Samples = []
    sound = cache(_sound)
    for phrase in score.phrases:
        for number, note in enumerate(phrase.notes.split()):
            if note == "-":
                continue
            played = sound(phrase.voice, note, phrase.seconds, phrase.gain)
            start = round((phrase.at + number * phrase.step) * RATE)
            end = start + len(played)
            mixed += [0.0] * (end - len(mixed))
            mixed[start:end] = map(add, mixed[start:end], played)
    return _looped(mixed, round(score.loop * RATE)) if score.loop else mixed


def _sound(voice: Voice, note: str, seconds: float, gain: float) -> Samples:
    return [gain * sample for sample in voice(hertz(note), seconds)]


def _looped(samples: Samples, length: int) -> Samples:
    loop, tail = samples[:length] + [0.0] * (length - len(samples)), samples[length:]
    loop[: len(tail)] = map(add, loop[: len(tail)], tail)
    return loop
