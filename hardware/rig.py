"""Opens a table's devices together, as a rig: real, emulated or virtual."""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, TypeVar, get_args

from hardware.absent import Absent
from hardware.config import ButtonsConfig, HardwareConfig, LightsConfig, ReaderConfig
from hardware.driver import Driver
from hardware.errors import ExplainedError
from hardware.memory import Memory
from hardware.pi import find_model
from hardware.ports import ButtonName, Buttons, Health, Lights, Reader
from hardware.problems import BUTTONS, LIGHTS, problems
from hardware.simulated import SimulatedRig
from hardware.usb_readers import UsbReaders
from hardware.virtual import VirtualDevices
from sentences import Text, text

Mode = Literal["pi", "emulated", "virtual"]
MODES: tuple[str, ...] = ("auto", *get_args(Mode))

_PI_EXTRA = ("mfrc522", "spidev", "rpi_ws281x", "evdev")
_NOT_FITTED = Health.up(text("Not fitted."))
_DEFAULT_READER = ReaderConfig()
_RC522, _ANSWERED = "RC522", "answered"

_Config = TypeVar("_Config")
_Port = TypeVar("_Port")


class MissingExtra(ExplainedError):
    """The libraries under the real drivers are not installed."""


class Device(NamedTuple):
    name: str
    kind: Literal["reader", "lights", "buttons", "speaker", "screen"]
    health: Health


class DeviceFactory(Protocol):
    """Makes devices from settings that have been checked, and owns what they share."""

    def reader(self, config: ReaderConfig) -> Reader: ...

    def lights(self, config: LightsConfig) -> Lights: ...

    def buttons(self, config: ButtonsConfig) -> Buttons: ...

    def close(self) -> None: ...


class Rig:
    """With `usb`, real USB readers work beside the devices that `factory` makes."""

    def __init__(
        self,
        mode: Mode,
        config: HardwareConfig,
        factory: DeviceFactory,
        memory: Memory,
        usb: UsbReaders | None = None,
    ) -> None:
        self.mode = mode
        self.config = config
        self.simulated = factory if isinstance(factory, SimulatedRig) else None
        self._factory = factory
        self._memory = memory
        self._usb = usb
        self._finders = usb.finders if usb else []
        self._problems = problems(config)
        self.readers: tuple[Reader, ...] = tuple(
            self._make(self._reader, reader, reader.name, reader.place) for reader in config.readers
        )
        self.lights: Lights = Absent(_NOT_FITTED)
        self.buttons: Buttons = Absent(_NOT_FITTED)
        if config.lights.backend != "none":
            self.lights = self._make(factory.lights, config.lights, LIGHTS)
        if config.buttons.fitted:
            self.buttons = self._make(factory.buttons, config.buttons, BUTTONS)

    @property
    def has_real_reader(self) -> bool:
        """Whether pupils can tap cards here. A reader that was unplugged still counts."""
        return self.mode == "pi" or self._has_usb_reader()

    def reader_hint(self) -> Text | None:
        """What it would take to use a USB reader, where none has been seen."""
        if self._usb is None or self._has_usb_reader():
            return None
        return self._usb.fault() or text("Plug in a USB reader, and it starts by itself.")

    def reopened(self, config: HardwareConfig) -> "Rig":
        """The same kind of rig with other settings. Close this one first."""
        on_a_laptop = self.mode == "virtual" and self._usb
        return open_rig("auto" if on_a_laptop else self.mode, config, self._memory)

    def start(
        self, on_tap: Callable[[str, str | None], None], on_press: Callable[[ButtonName], None]
    ) -> None:
        """Reports each tap, with its reader's place, and each press, from any thread."""

        def tapped(place: str | None, uid: str) -> None:
            on_tap(uid, place)

        for reader in (*self.readers, *self._finders):
            reader.start(partial(tapped, reader.place))
        self.buttons.start(on_press)
        if self.simulated:
            self.simulated.start(on_tap)

    def devices(self) -> list[Device]:
        """Every fitted device, as its driver last found it."""
        every = [
            *(
                Device(reader.name, "reader", self._health_of(reader, config))
                for reader, config in zip(self.readers, self.config.readers, strict=True)
            ),
            *(Device(f.name, "reader", f.health()) for f in self._finders if f.expected),
            Device(LIGHTS, "lights", self.lights.health()),
            Device(BUTTONS, "buttons", self.buttons.health()),
        ]
        return [device for device in every if device.health is not _NOT_FITTED]

    def probe(self) -> list[Device]:
        """Every fitted device, tried this moment. It can take a few seconds."""
        for port in (*self.readers, *self._finders, self.lights, self.buttons):
            if isinstance(port, Driver):
                port.poll()
        return self.devices()

    def close(self) -> None:
        self.lights.close()
        self.buttons.close()
        for reader in (*self.readers, *self._finders):
            reader.close()
        self._factory.close()

    def _reader(self, config: ReaderConfig) -> Reader:
        if self._usb and config.kind == "pcsc":
            return self._usb.pcsc(config)
        return self._factory.reader(config)

    def _has_usb_reader(self) -> bool:
        kinds = ("pcsc", "wedge") if self.mode == "pi" else ("pcsc",)
        named = any(reader.kind in kinds for reader in self.config.readers)
        return self._usb is not None and (named or any(f.expected for f in self._finders))

    def _health_of(self, reader: Reader, config: ReaderConfig) -> Health:
        """The default settings list an RC522, which a table with a USB reader need not have."""
        health = reader.health()
        if config != _DEFAULT_READER or self._usb is None or isinstance(reader, Absent):
            return health
        if isinstance(reader, Driver) and reader.has_worked:
            self._memory.note(_RC522, _ANSWERED)
        if self.mode == "pi" and self._memory.recall(_RC522):
            return health
        if self._has_usb_reader():
            return _NOT_FITTED
        if health.ok:
            return health
        if fault := self._usb.fault():
            return Health.down(text("No reader was found. {cause}", cause=fault))
        return Health.down(
            text(
                "No reader was found. Plug in a USB one, and tap a tag. Or, for an RC522: {rc522}",
                rc522=health.message,
            )
        )

    def _make(
        self, make: Callable[[_Config], _Port], config: _Config, name: str, place: str | None = None
    ) -> _Port | Absent:
        for problem in self._problems:
            if problem.device == name:
                why = text(
                    "The setting {setting} is wrong. {cause}",
                    setting=problem.setting,
                    cause=problem.message,
                )
                return Absent(Health.down(why), name, place)
        return make(config)


def resolve_mode(asked: str, root: Path = Path("/")) -> Mode:
    """`auto` is `pi` on a Pi and `virtual` elsewhere."""
    match asked:
        case "auto":
            return "pi" if find_model(root) else "virtual"
        case "pi" | "emulated" | "virtual":
            return asked
    raise ValueError(f"The hardware must be one of {', '.join(MODES)}, not {asked!r}.")


def open_rig(asked: str, config: HardwareConfig, memory: Memory | None = None) -> Rig:
    """Returns at once. A device that is missing or wrongly set is down, and says why.

    On a laptop, `auto` gives the virtual table with any real PC/SC reader beside it.
    """
    mode, memory = resolve_mode(asked), memory or Memory()
    if mode == "virtual":
        usb = UsbReaders(config.readers, memory, typing=False) if asked == "auto" else None
        return Rig(mode, config, SimulatedRig(VirtualDevices()), memory, usb)
    if mode == "pi":
        from hardware.real import RealDevices

        usb = UsbReaders(config.readers, memory, typing=True)
        return Rig(mode, config, RealDevices(config.reset_pin, find_model()), memory, usb)
    if not all(find_spec(library) for library in _PI_EXTRA):
        raise MissingExtra(
            text(
                "Emulated hardware needs Linux and the Pi libraries. In the project’s folder, "
                "run “pip install '.[pi]'”. Or use --hardware virtual."
            )
        )
    from hardware.emulated.devices import EmulatedDevices

    return Rig(mode, config, SimulatedRig(EmulatedDevices(config.reset_pin)), memory)
