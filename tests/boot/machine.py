"""One QEMU machine: its power, its sockets, its keyboard, and commands run inside it."""

import base64
import json
import re
import socket
import subprocess
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

_PATIENCE_SECONDS = 90
_KEYS = {" ": "spc", "\n": "ret", "/": "slash", "-": "minus", ".": "dot"}
# The pages, and the two slots of vpcd's virtual reader.
_FORWARDED_PORTS = (80, 35963, 35964)


def until(check: Callable[[], object], what: str, seconds: float = _PATIENCE_SECONDS):
    """Gives the first true result of `check`."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}"
        time.sleep(0.3)
    return result


class _Channel:
    """QEMU's monitor and its guest agent both answer a line of JSON with another."""

    def __init__(self, path: Path) -> None:
        until(path.exists, "QEMU to start")
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.settimeout(300)
        self._socket.connect(str(path))
        self._lines = self._socket.makefile("rb")

    def ask(self, command: str, arguments: dict | None = None):
        request = {"execute": command, "arguments": arguments or {}}
        self._socket.sendall(json.dumps(request).encode() + b"\n")
        for reply in map(json.loads, self._lines):
            assert "error" not in reply, f"{command}: {reply['error']}"
            if "return" in reply:
                return reply["return"]
        raise ConnectionError("The machine has stopped")


class Machine:
    """What it writes goes to a copy of `disk` in `scratch`, and what it plays to `results`."""

    def __init__(self, disk: Path, kernel: tuple[Path, Path], scratch: Path, results: Path) -> None:
        self.scratch, self.results = scratch, results
        self.boots = 0
        self._kernel = kernel
        self._process = None
        overlay = ["-f", "qcow2", "-F", "raw", "-b", disk, scratch / "disk.qcow2"]
        subprocess.run(["qemu-img", "create", "-q", *overlay], check=True)

    def switch_on(self, size: tuple[int, int] = (1280, 720)) -> None:
        self.boots += 1
        for name in ("monitor", "agent"):
            (self.scratch / name).unlink(missing_ok=True)
        with (self.results / "qemu.log").open("a") as log:
            self._process = subprocess.Popen(
                self._command(size), stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        self.connect()

    def connect(self) -> None:
        self._monitor = _Channel(self.scratch / "monitor")
        self._monitor.ask("qmp_capabilities")
        self._agent = _Channel(self.scratch / "agent")
        self._agent.ask("guest-ping")

    def pull_the_plug(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def is_on(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def recording(self, card: str) -> Path:
        return self.results / f"boot-{self.boots}-{card}.wav"

    def port(self, inside: int) -> int:
        """The port of this computer's loopback that leads to one of the machine's."""
        table = self._monitor.ask("human-monitor-command", {"command-line": "info usernet"})
        return int(re.search(rf"HOST_FORWARD\]\s+\d+\s+\S+\s+(\d+)\s+\S+\s+{inside}\s", table)[1])

    def run(self, script: str, status: int | None = 0) -> str:
        """Runs a shell script as root, and gives all that it printed."""
        arguments = ["-lc", f"exec 2>&1; set -e; export LANG=C.UTF-8; {script}"]
        job = self._agent.ask(
            "guest-exec", {"path": "/bin/bash", "arg": arguments, "capture-output": True}
        )

        def ending():
            state = self._agent.ask("guest-exec-status", job)
            return state["exited"] and state

        ended = until(ending, script, 600)
        said = base64.b64decode(ended.get("out-data", "")).decode(errors="replace").strip()
        assert status in (None, ended.get("exitcode")), f"{script}\n{said}"
        return said

    def put(self, path: str, contents: str) -> None:
        self.run(f"base64 -d <<<{base64.b64encode(contents.encode()).decode()} >{path}")

    def photograph(self, file: Path) -> None:
        self._monitor.ask("screendump", {"filename": str(file)})

    def press(self, chord: str, milliseconds: int = 60) -> None:
        """Such as `ctrl-alt-f1`, on the keyboard that was plugged in last."""
        keys = [{"type": "qcode", "data": key} for key in chord.split("-")]
        self._monitor.ask("send-key", {"keys": keys, "hold-time": milliseconds})

    def type(self, words: str, milliseconds: int = 60) -> None:
        for character in words:
            self.press(_KEYS.get(character, character), milliseconds)

    def plug(self, name: str, driver: str, **properties: object) -> None:
        self._monitor.ask("device_add", {"driver": driver, "id": name, **properties})

    def unplug(self, name: str) -> None:
        self._monitor.ask("device_del", {"id": name})

    def set_cable(self, *, plugged: bool) -> None:
        self._monitor.ask("set_link", {"name": "cable", "up": plugged})

    def _command(self, size: tuple[int, int]) -> list[str | Path]:
        kernel, first_files = self._kernel
        forwards = ",".join(f"hostfwd=tcp:127.0.0.1:0-:{port}" for port in _FORWARDED_PORTS)
        return [
            "qemu-system-x86_64", *_processor(kernel), "-smp", "2", "-m", "2G",
            "-nodefaults", "-display", "none", "-kernel", kernel, "-initrd", first_files,
            "-append", "root=/dev/vda console=ttyS0 console=tty0 quiet mitigations=off",
            "-drive", f"file={self.scratch}/disk.qcow2,if=virtio",
            "-serial", f"file:{self.results}/boot-{self.boots}-serial.log",
            "-qmp", f"unix:{self.scratch}/monitor,server=on,wait=off",
            "-chardev", f"socket,id=agent,path={self.scratch}/agent,server=on,wait=off",
            "-device", "virtio-serial",
            "-device", "virtserialport,chardev=agent,name=org.qemu.guest_agent.0",
            # Like a classroom's own access point: it hands out an address, and leads nowhere.
            "-netdev", f"user,id=cable,restrict=on,ipv6=off,{forwards}",
            "-device", "virtio-net,netdev=cable,romfile=", "-device", "virtio-rng",
            "-device", f"virtio-vga,xres={size[0]},yres={size[1]}",
            "-audiodev", f"wav,id=jack,path={self.recording('jack')}",
            "-device", "intel-hda", "-device", "hda-output,audiodev=jack",
            "-audiodev", f"wav,id=usb,path={self.recording('usb')}",
            "-device", "qemu-xhci", "-device", "usb-audio,id=speaker,audiodev=usb,buffer=98304",
        ]  # fmt: skip


@cache
def _processor(kernel: Path) -> list[str]:
    """Inside another machine, KVM may open and yet never run. A kernel with no disk settles it."""
    kvm = ["-accel", "kvm", "-cpu", "host"]
    trial = ["-nodefaults", "-display", "none", "-no-reboot", "-m", "512", "-append", "panic=-1"]
    command = ["qemu-system-x86_64", *kvm, *trial, "-kernel", kernel]
    try:
        subprocess.run(command, check=True, capture_output=True, timeout=5)
    except subprocess.SubprocessError:
        return ["-accel", "tcg", "-cpu", "Nehalem"]
    return kvm
