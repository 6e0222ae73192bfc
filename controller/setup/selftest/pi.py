"""Checks of a Raspberry Pi itself: boot settings, permissions, power, screen and sound."""

from collections.abc import Iterator

from controller.contract import Text, listed, text, verbatim
from controller.setup.selftest.checks import Check
from controller.setup.selftest.computer import Computer
from hardware.boot import CONFIG_TXT, BootSettings, boot_lines
from hardware.config import HardwareConfig
from hardware.lights import pi5
from hardware.pi import LED_PWM_PINS, LED_SPI_PIN, Model, find_model, lights_backend
from hardware.rc522.wiring import spi_path
from sounds.cards import find_cards, in_order, named

_Verdict = tuple[bool, Text]


def pi_checks(config: HardwareConfig, computer: Computer) -> Iterator[Check]:
    model = find_model(computer.root)
    if model is None:
        cure = text("This is no Raspberry Pi. Use --hardware virtual or --hardware emulated.")
        yield Check("computer", text("Computer"), False, cure)
        return
    yield Check("computer", text("Computer"), True, verbatim(model.name))
    boot = BootSettings("\n".join(computer.read(CONFIG_TXT)), model)
    yield Check("boot", text("Boot settings"), *_boot(config, model, boot))
    if lights_backend(config.lights, model) == "ws281x" and config.lights.pin in LED_PWM_PINS:
        yield Check("lights-and-sound", text("Lights and sound"), *_pwm(config.lights.pin, boot))
    yield Check("permissions", text("Permissions"), *_permissions(config, model, computer))
    yield Check("power", text("Power"), *_power(computer))
    yield Check("display", text("Display"), *_display(computer))
    yield Check("sound-card", text("Sound card"), *_sound_card(config.audio_device, computer))
    if any(reader.kind == "wedge" for reader in config.readers):
        yield Check("usb-keyboards", text("USB devices that type"), *_keyboards(computer))


def _boot(config: HardwareConfig, model: Model, boot: BootSettings) -> _Verdict:
    missing = [line for line in boot_lines(config, model) if not boot.has(line)]
    if not missing:
        return True, text("{file} has every line that this table needs.", file=CONFIG_TXT)
    return False, text(
        "Add {lines} at the end of {file}, under [all], and reboot. The installer can do it.",
        lines=listed(f"“{line}”" for line in missing),
        file=CONFIG_TXT,
    )


def _pwm(pin: int, boot: BootSettings) -> _Verdict:
    if not boot.has("dtparam=audio=on"):
        return True, text("The headphone jack is off, so it cannot disturb the LEDs.")
    return False, text(
        "LEDs on GPIO {pin} share their PWM hardware with the headphone jack, so they will flash "
        "at random. Move them to GPIO 10, or set “dtparam=audio=off” and use HDMI or USB sound.",
        pin=pin,
    )


def _device_files(config: HardwareConfig, model: Model) -> Iterator[tuple[str, str]]:
    """Yields each device file that the table opens, with the group that is allowed to open it."""
    yield from ((spi_path(reader), "spi") for reader in config.readers if reader.kind == "rc522")
    backend = lights_backend(config.lights, model)
    if backend == "pi5":
        yield pi5.DEVICE, "gpio"
    if backend == "ws281x" and config.lights.pin == LED_SPI_PIN:
        yield from (("/dev/spidev0.0", "spi"), ("/dev/gpiomem", "gpio"))
    yield "/dev/gpiochip*", "gpio"
    yield "/dev/dri/card*", "video"
    yield "/dev/dri/render*", "render"
    yield "/dev/snd/control*", "audio"
    yield "/dev/input/event*", "input"


def _permissions(config: HardwareConfig, model: Model, computer: Computer) -> _Verdict:
    """A file that is missing is left to the check of its own device."""
    closed = {
        group: None
        for pattern, group in _device_files(config, model)
        if (paths := computer.find(pattern)) and not any(map(computer.can_open, paths))
    }
    if not closed:
        return True, text("Every device that is present can be opened.")
    return False, text(
        "Some devices are closed to this user. Add it to {groups} and reboot, "
        "or run the installer again.",
        groups=listed(closed),
    )


def _power(computer: Computer) -> _Verdict:
    alarms = computer.read("/sys/class/hwmon/hwmon*/in0_lcrit_alarm")
    if "1" in alarms:
        return False, text(
            "The Pi's voltage is too low. Use its official supply, and give the LEDs their own."
        )
    if not alarms:
        return True, text("This Pi does not report its voltage.")
    return True, text("The voltage is steady at the moment.")


def _display(computer: Computer) -> _Verdict:
    sockets = computer.read("/sys/class/drm/card*-*/status")
    if "connected" in sockets:
        return True, text("A display is connected.")
    if not sockets:
        return False, text(
            "The graphics driver is off. Add “dtoverlay=vc4-kms-v3d” to {file} and reboot.",
            file=CONFIG_TXT,
        )
    return False, text("No display is connected. Plug one into HDMI, and switch it on.")


def _sound_card(setting: str, computer: Computer) -> _Verdict:
    cards = find_cards(computer.root)
    usable = in_order(cards, setting)
    if not usable:
        return False, text("There is no speaker. Plug in a USB speaker, or use a display's own.")
    found = listed(f"“{card.id}” ({card.name})" for card in cards)
    if setting and named(cards, setting) not in usable:
        return False, text(
            "The speaker “{setting}” is unplugged. Plug it in, or set audio_device to blank or to "
            "one of {cards}.",
            setting=setting,
            cards=found,
        )
    return True, text(
        "Found {cards}. The first choice is “{first}”; audio_device takes any of them.",
        cards=found,
        first=usable[0].id,
    )


def _keyboards(computer: Computer) -> _Verdict:
    if keyboards := computer.keyboards():
        return True, text("Found {devices}.", devices=listed(keyboards))
    return False, text("None was found. Plug the USB reader in, or try another socket.")
