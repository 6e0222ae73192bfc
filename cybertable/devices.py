"""Builds this machine's station from its settings."""

from typing import Literal

import click

from controller.catalogue import Catalogue
from controller.lights.strip import StripCompositor
from controller.screen.process import ScreenProcess
from controller.setup.settings import Settings
from controller.station.station import Station
from hardware.memory import Memory
from hardware.rig import MissingExtra, open_rig


def open_station(
    hardware: str,
    screen: Literal["auto", "on", "off"],
    settings: Settings,
    catalogue: Catalogue,
    *,
    has_page: bool = True,
    memory: Memory | None = None,
) -> Station:
    """A virtual table uses its web page as screen and speaker, unless a window is asked for."""
    try:
        rig = open_rig(hardware, settings.hardware, memory)
    except MissingExtra as error:
        raise click.ClickException(str(error)) from None
    if has_page and screen == "auto" and rig.mode == "virtual":
        screen = "off"
    process = ScreenProcess(
        window=screen,
        sound=rig.mode == "pi" or screen != "off",
        on_input=lambda event: station.send(event),
        fullscreen=rig.mode == "pi",
        audio_device=settings.hardware.audio_device,
        picks_card=rig.mode == "pi",
    )
    station: Station = Station(
        rig, process, StripCompositor(catalogue), catalogue, settings.led_map
    )
    return station
