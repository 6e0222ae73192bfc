"""What a person hears: the samples that reach one of QEMU's sound cards."""

import numpy as np

from tests.boot.machine import Machine, until

_RATE = 44100
_HEADER_BYTES = 44
_FRAME_BYTES = 4
_AUDIBLE = 300
# In hertz, the notes that each of No-Entry's verdicts has and the others lack.
_VERDICTS = {"neither": (220.0, 311.1), "one": (523.3, 659.3), "both": (698.5, 880.0)}


class Listener:
    """It hears what the card, `usb` or `jack`, plays from now on."""

    def __init__(self, machine: Machine, card: str = "usb") -> None:
        self._file = machine.recording(card)
        self._skipped = self._frames()

    def heard_anything(self) -> bool:
        return bool(np.any(np.abs(self._samples()) > _AUDIBLE))

    def seconds_of_sound(self) -> float:
        samples, tenth = self._samples(), _RATE // 10
        tenths = samples[: len(samples) // tenth * tenth].reshape(-1, tenth)
        return np.any(np.abs(tenths) > _AUDIBLE, axis=1).sum() / 10

    def sound(self) -> np.ndarray:
        """Waits for a sound, and for the quiet after it."""

        def finished() -> bool:
            samples = self._samples()
            loud = np.flatnonzero(np.abs(samples) > _AUDIBLE)
            return len(loud) > 0 and loud[-1] < len(samples) - _RATE // 2

        until(finished, f"a sound in {self._file.name}", 30)
        return self._samples()

    def verdict(self) -> str:
        """How many cards were right, told by the tune alone."""
        samples = self.sound()
        power = np.abs(np.fft.rfft(samples)) ** 2
        hertz = np.fft.rfftfreq(len(samples), 1 / _RATE)

        def weakest_note(name: str) -> float:
            return min(power[np.abs(hertz / note - 1) < 0.02].sum() for note in _VERDICTS[name])

        best = max(_VERDICTS, key=weakest_note)
        return best if weakest_note(best) > 0.02 * power.sum() else "some other sound"

    def _frames(self) -> int:
        return max(0, self._file.stat().st_size - _HEADER_BYTES) // _FRAME_BYTES

    def _samples(self) -> np.ndarray:
        start = _HEADER_BYTES + self._skipped * _FRAME_BYTES
        count = 2 * (self._frames() - self._skipped)
        if not count:
            return np.zeros(0)
        return np.fromfile(self._file, "<i2", count, offset=start)[::2].astype(float)
