"""The state of the window and of the sound device, in words for a technician."""

from controller.contract import Text, text
from controller.screen.monitors import BARE, BARE_RENDERER
from controller.screen.wire import OutputDevice, SpeakerStatus, WindowMode

Verdict = tuple[bool, Text]


def window_verdict(window: OutputDevice, mode: WindowMode) -> Verdict:
    """A missing display is a fault only if the settings ask for one."""
    if mode == "off":
        return True, text("No window was asked for.")
    if window.state == "closed":
        return True, text("The window was closed. The table carries on without it.")
    match window.state:
        case "open":
            return _open_window_verdict(window)
        case "lost":
            return False, text(
                "The display was unplugged or switched off. Play goes on, and the picture returns "
                "when it does."
            )
        case "waiting":
            return True, text(
                "The display is showing a console. Press Ctrl+Alt+F7 on the table’s own keyboard "
                "for the host screen."
            )
        case "starting":
            return True, text("The screen is starting.")
        case "absent":
            return mode == "auto", text("No display is connected. Plug one in at any time.")
    cure = text(
        "The display could not be opened ({reason}). Check its cable, and that no other program "
        "holds it.",
        reason=window.detail,
    )
    return False, cure


def _open_window_verdict(window: OutputDevice) -> Verdict:
    size, driver, renderer = window.detail, window.driver, window.renderer
    if driver.lower() == BARE and renderer != BARE_RENDERER:
        return False, text(
            "The display is probably black: it is drawn with the {renderer} renderer, and needs "
            "{needed}. Run the installer again, and leave SDL_RENDER_DRIVER unset.",
            renderer=renderer,
            needed=BARE_RENDERER,
        )
    if not renderer:
        return True, text("Showing at {size}, through {driver}.", size=size, driver=driver)
    return True, text(
        "Showing at {size}, through {driver} with the {renderer} renderer.",
        size=size,
        driver=driver,
        renderer=renderer,
    )


def audio_verdict(audio: SpeakerStatus, wanted: bool) -> Verdict:
    if not wanted:
        return True, text("No sound was asked for.")
    if audio.state == "starting":
        return True, text("The speaker is starting.")
    if audio.state == "failed":
        return False, _silence(audio)
    device = audio.playing or text("the system’s default output")
    if not audio.wanted:
        return True, text("Playing through {device}.", device=device)
    if audio.reason:
        return audio.will_do, text(
            "The speaker {wanted} could not be opened ({reason}). Playing through {device} "
            "instead.",
            wanted=audio.wanted,
            reason=audio.reason,
            device=device,
        )
    return audio.will_do, text(
        "The speaker {wanted} is unplugged. Playing through {device} until it is back.",
        wanted=audio.wanted,
        device=device,
    )


def _silence(audio: SpeakerStatus) -> Text:
    if audio.wanted and not audio.reason:
        return text(
            "The speaker {wanted} is unplugged, and there is no other. Plug it back in.",
            wanted=audio.wanted,
        )
    return text(
        "No sound device could be opened ({reason}). Plug in a USB speaker, or a display with "
        "speakers.",
        reason=audio.reason or text("none is connected"),
    )


def stopped_verdict() -> Verdict:
    return False, text("The screen and sound program stopped. It is being started again.")
