"""The one place that builds the daemon's parts and hands them to each other."""

import gc
import logging
import os
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

import click

from controller.app import Application
from controller.backups.damage import open_sound_store
from controller.backups.restoring import apply_staged
from controller.catalogue import find_games
from controller.network.address import EVERY_ADDRESS, is_loopback, table_url, url_on_this_machine
from controller.network.certificate import Https, start_https
from controller.network.nmcli import Nmcli
from controller.network.wifi import Wifi
from controller.rooms.clock import Clock
from controller.setup.reader_memory import StoredMemory
from controller.setup.settings import Settings, SettingsStore
from controller.store.lock import sole_use
from cybertable.commands._options import DEFAULT_PORT
from cybertable.devices import open_station
from cybertable.listening import listen, listen_for_https
from cybertable.logs import start_logging
from cybertable.machine import ThisMachine, allow_open_files, notify_systemd
from cybertable.server import TlsListener, serve
from web_admin.app import create_app

_log = logging.getLogger(__name__)


class Launch(NamedTuple):
    """The options of `cybertable run`."""

    data: Path
    host: str
    port: int | None
    hardware: str
    screen: Literal["auto", "on", "off"]
    clock_rate: float
    browser: bool | None
    https_port: int | None = None


def run_daemon(launch: Launch) -> None:
    """Runs the daemon until it is told to stop.

    A restart takes every part down and builds it again in this process, so the terminal or service
    manager that started the daemon sees no exit, on any system.
    """
    ending = threading.Event()
    with sole_use(launch.data):
        start_logging(launch.data)
        allow_open_files()
        while (again := _run_once(launch, ending)) and not ending.is_set():
            notify_systemd("WATCHDOG=1")
            gc.unfreeze()
            gc.collect()
            launch = again


def _run_once(launch: Launch, ending: threading.Event) -> Launch | None:
    """Gives the options to start again with, if a restart is wanted."""
    with ExitStack() as stack:
        listener = stack.enter_context(listen(launch.host, launch.port, DEFAULT_PORT))
        catalogue = find_games()
        apply_staged(launch.data)
        store = stack.enter_context(open_sound_store(launch.data, catalogue))
        store.reserve.fill()
        settings = SettingsStore(store.values, launch.data)
        station = open_station(
            launch.hardware, launch.screen, settings.current, catalogue, memory=StoredMemory(store)
        )
        stack.callback(station.close)
        port: int = listener.getsockname()[1]
        on_pi = station.rig.mode == "pi"
        https, tls = _open_https(launch, settings.current, stack, on_pi=on_pi)
        machine = ThisMachine(launch.host, port, can_power_off=on_pi, https=https)
        # A laptop's network is its owner's, and a table on one address could not serve a hotspot.
        owns_network = on_pi and launch.host in EVERY_ADDRESS
        wifi = Wifi(launch.data, Nmcli()) if owns_network else None
        application = Application(
            store, catalogue, settings, station, Clock(launch.clock_rate), machine, wifi
        )
        for fault in settings.faults:
            _log.warning("%s", fault)
        application.start()
        stack.callback(application.stop)
        app = create_app(application)
        # What exists now lives as long as the daemon, so the collector need never walk it again.
        gc.freeze()
        # A move's views make thousands of objects, which the next move frees with no collector.
        gc.set_threshold(10_000)
        # While pages are being drawn, the engine and the stations wait this long for each turn.
        sys.setswitchinterval(0.001)
        greet = partial(_greet, application, launch, listener)
        serve(app, listener, tls, machine.stop, ending, application.rooms.answers, greet)
    # The open pages are waiting on these ports, so no new browser tab is needed.
    again = launch._replace(port=port, https_port=https.port if https else None, browser=False)
    return again if machine.restart_wanted else None


def _open_https(
    launch: Launch, settings: Settings, stack: ExitStack, *, on_pi: bool
) -> tuple[Https, TlsListener] | tuple[None, None]:
    """Opens the HTTPS port, unless the table serves only itself or cannot save a certificate."""
    if launch.https_port is None and is_loopback(launch.host):
        return None, None
    wanted = 0 if launch.https_port is None and launch.port == 0 else launch.https_port
    # A proxy on the Pi itself needs port 443.
    as_pi = on_pi and not settings.public_url.startswith("https:")
    listener = stack.enter_context(listen_for_https(launch.host, wanted, as_pi=as_pi))
    names = [settings.address, "" if launch.host in EVERY_ADDRESS else launch.host]
    try:
        https, context = start_https(launch.data, listener.getsockname()[1], names)
    except OSError as error:
        _log.error("There is no HTTPS, as the certificate cannot be kept: %s", error.strerror)
        listener.close()
        return None, None
    return https, TlsListener(listener, context)


def _greet(application: Application, launch: Launch, listener: socket.socket) -> None:
    port = listener.getsockname()[1]
    url, link = table_url(launch.host, port), _first_link(application)
    _log.info("Started, with %s hardware.", application.station.rig.mode)
    lines = [f"Ready: {url}"]
    if link:
        lines.append(f"Sign in once with this link: {url_on_this_machine(launch.host, port)}{link}")
        if elsewhere := application.reach.staff_url:
            lines.append(f"Or, from another computer: {elsewhere}{link}")
    # One write, since whoever waits for the first line may stop reading after it.
    click.echo("\n".join(lines))
    if launch.browser or (launch.browser is None and _is_laptop(application, launch)):
        page = url_on_this_machine(launch.host, port) + (_first_link(application) or "/table")
        threading.Thread(
            target=webbrowser.open, args=(page,), name="open-browser", daemon=True
        ).start()


def _first_link(application: Application) -> str | None:
    """Returns a one-time sign-in link, or None once there is a password."""
    return None if application.staff.has_password("technician") else application.staff.new_link()


def _is_laptop(application: Application, launch: Launch) -> bool:
    desktop = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ)
    return bool(desktop) and application.station.rig.mode != "pi" and launch.screen != "off"
