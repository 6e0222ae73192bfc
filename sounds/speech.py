"""Turns a sentence into sound with espeak-ng, which needs no network."""

import subprocess
import wave
from io import BytesIO
from typing import NamedTuple

_WORDS_A_MINUTE = 150
_LONGEST_WAIT_SECONDS = 20


class Speech(NamedTuple):
    wav: bytes
    seconds: float


def spoken(words: str, language: str) -> Speech | None:
    """None where espeak-ng is not installed, or has no voice for the language."""
    voice = "en-gb" if language == "en" else language.lower()
    command = ["espeak-ng", "--stdin", "--stdout", "-b1", f"-s{_WORDS_A_MINUTE}", "-v", voice]
    try:
        made = subprocess.run(
            command,
            input=words.encode(),
            capture_output=True,
            check=True,
            timeout=_LONGEST_WAIT_SECONDS,
        )
        # On a pipe, espeak-ng cannot go back to put the true length in the header.
        with wave.open(BytesIO(made.stdout)) as piped, wave.open(file := BytesIO(), "wb") as whole:
            whole.setparams(piped.getparams()._replace(nframes=0))
            whole.writeframes(piped.readframes(len(made.stdout)))
            seconds = whole.getnframes() / whole.getframerate()
    except (OSError, EOFError, subprocess.SubprocessError):
        return None
    return Speech(file.getvalue(), seconds)
