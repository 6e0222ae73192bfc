"""The self-test's checks that a person makes: of the lights, sounds, buttons and readers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from controller.contract import Cue, Text, listed, text, verbatim
from controller.contract.translator import Translator
from controller.cues import COMMON_CUES
from controller.station.display import ButtonName, Tapped, Task
from controller.station_control.menu import Entry, Verdict
from controller.station_control.tasks import SetupTask
from hardware.config import HardwareConfig

Part = Literal["lights", "speaker", "buttons", "reader"]
_Step = Literal["red", "green", "blue", "walk", "speaker", "buttons", "reader"]

WALK_SECONDS = 0.35
SOUND_SECONDS = 1.5
_SOUNDS = tuple(COMMON_CUES)
_BUTTONS: dict[ButtonName, Text] = {
    "previous": text("Previous"),
    "next": text("Next"),
    "ok": text("OK"),
}
_COLOURS = {
    "red": ("coral", text("Are all the lights red?")),
    "green": ("green", text("Are all the lights green?")),
    "blue": ("sky", text("Are all the lights blue?")),
}
_STEPS: dict[Part, tuple[_Step, ...]] = {
    "lights": ("red", "green", "blue", "walk"),
    "speaker": ("speaker",),
    "buttons": ("buttons",),
    "reader": ("reader",),
}


class HandCheck(NamedTuple):
    title: Text
    icon: str
    purpose: Text
    cure: Text


HAND_CHECKS: dict[Part, HandCheck] = {
    "lights": HandCheck(
        text("Lights"),
        "lightbulb",
        text("Three colours, then each LED in turn."),
        text(
            "Wrong colours: change the colour order in Settings. Dark from one LED onwards: check "
            "the number of LEDs, and the joint before it. All dark: check their power and ground."
        ),
    ),
    "speaker": HandCheck(
        text("Speaker"),
        "volume-2",
        text("Each sound in turn."),
        text(
            "Check the speaker’s power and lead. In Settings, check Mute, the volume and the "
            "audio device."
        ),
    ),
    "buttons": HandCheck(
        text("Buttons"),
        "circle-dot",
        text("Press each of the three."),
        text("Each button joins its pin to ground. Check its two wires, and its pin in Settings."),
    ),
    "reader": HandCheck(
        text("Reader"),
        "nfc",
        text("Tap a tag, and see its number."),
        text(
            "Hold the tag flat on the reader, away from metal. An RC522 reads 13.56 MHz tags, such "
            "as NTAG213, and no 125 kHz ones."
        ),
    ),
}


def fitted_parts(config: HardwareConfig) -> list[Part]:
    absent = {
        "lights": config.lights.backend == "none",
        "buttons": not config.buttons.fitted,
        "reader": not config.readers,
    }
    return [part for part in HAND_CHECKS if not absent.get(part)]


class HandChecks(SetupTask):
    """`record` is told whether each part passed. `now` gives seconds on a steady clock."""

    def __init__(
        self,
        parts: Sequence[Part],
        config: HardwareConfig,
        translator: Translator,
        now: Callable[[], float],
        record: Callable[[Part, bool], None],
    ) -> None:
        self._steps = [(part, step) for part in parts for step in _STEPS[part]]
        self._leds = max(1, config.lights.count)
        self._readers = {reader.place for reader in config.readers}
        self._say = translator.say
        self._now = now
        self._record = record
        self._pressed: list[ButtonName] = []
        self._taps: list[Tapped] = []
        self._at = 0
        self._began = now()
        self._beat = -1

    def scene(self) -> Task:
        (part, step), say, beat = self._steps[self._at], self._say, max(0, self._beat)
        check = HAND_CHECKS[part]
        task = partial(Task, say(text("Self-test: {part}", part=check.title)), icon=check.icon)
        if step in _COLOURS:
            colour, question = _COLOURS[step]
            return task(say(question), colour=colour, leds=tuple(range(self._leds)))
        if step == "walk":
            subject, led = text("Does one light walk the whole strip?"), beat % self._leds
            return task(say(subject), done=led + 1, total=self._leds, leds=(led,))
        if step == "speaker":
            return task(say(text("Do you hear each sound?")), done=beat + 1, total=len(_SOUNDS))
        if step == "buttons":
            left = listed(label for name, label in _BUTTONS.items() if name not in self._pressed)
            subject = text("Press {buttons}", buttons=left)
            hint = text("If one does nothing, say so on the admin page.")
            return task(say(subject), say(hint), done=len(set(self._pressed)), total=len(_BUTTONS))
        if not self._taps:
            return task(say(text("Tap a tag on each reader")), say(text("Any tag will do.")))
        hint = text("That is the tag’s number. Tap as many as you like.")
        return task(self._taps[-1].uid, say(hint))

    def actions(self) -> dict[str, Entry]:
        step = self._steps[self._at][1]
        by_hand = step in ("buttons", "reader")
        yes, no = (text("It works"), text("Nothing happens"))
        if not by_hand:
            yes, no = text("Yes"), text("No")
        actions = {"no": Entry(no, self._fail, icon="circle-x")}
        every_reader_read = self._readers <= {tap.place for tap in self._taps}
        if not by_hand or (step == "reader" and every_reader_read):
            return {"yes": Entry(yes, self._pass, icon="check"), **actions}
        return actions

    def tapped(self, tap: Tapped) -> Verdict:
        if self._steps[self._at][1] == "reader":
            self._taps.append(tap)
        if tap.place:
            return Verdict("good", text("Read {uid} at {point}.", uid=tap.uid, point=tap.place))
        return Verdict("good", text("Read {uid}.", uid=tap.uid))

    def pressed(self, button: ButtonName) -> Verdict | None:
        if self._steps[self._at][1] != "buttons":
            return None
        if {*self._pressed, button} == _BUTTONS.keys():
            self._pass()
        else:
            self._pressed.append(button)
        return Verdict("good", text("That was {button}.", button=_BUTTONS[button]))

    def tick(self) -> Verdict | None:
        step, seconds = self._steps[self._at][1], self._now() - self._began
        before = self._beat
        if step == "walk":
            self._beat = int(seconds / WALK_SECONDS)
            return Verdict() if self._beat != before else None
        if step == "speaker" and (beat := int(seconds / SOUND_SECONDS) % len(_SOUNDS)) != before:
            self._beat, name = beat, _SOUNDS[beat]
            return Verdict("info", text("Sound: {name}", name=verbatim(name)), Cue(name))
        return None

    def _start(self, at: int) -> None:
        if at == len(self._steps):
            self.over = True
        else:
            self._began, self._beat, self._at = self._now(), -1, at

    def _pass(self) -> None:
        part, step = self._steps[self._at]
        if step == _STEPS[part][-1]:
            self._record(part, True)
        self._start(self._at + 1)

    def _fail(self) -> None:
        part = self._steps[self._at][0]
        self._record(part, False)
        self._start(self._steps.index((part, _STEPS[part][-1])) + 1)
