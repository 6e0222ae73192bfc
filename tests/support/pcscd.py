"""A real pcscd of the test's own, with vsmartcard's virtual reader, and cards to lay on it."""

import os
import socket
import subprocess
import tempfile
import threading
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from tests.support.outside import program, require
from tests.support.waiting import eventually

NTAG = bytes.fromhex("3B8F8001804F0CA0000003060300030000000068")
SAM = bytes.fromhex("3B7B18000020900004FBFFFF7635B250")
# The library reads its socket's path once, so a process has one for all of its tests.
SOCKET = Path(tempfile.gettempdir()) / f"cybertable-pcscd-{os.getpid()}"

_DRIVER = Path("/usr/lib/pcsc/drivers/serial/libifdvpcd.so")
_PID_FILE = Path("/run/pcscd/pcscd.pid")
# pcscd takes a socket of our choosing only as systemd would hand it over: as descriptor 3.
_ACTIVATED = 'export LISTEN_PID=$$ LISTEN_FDS=1; exec "$@" 3<&0 </dev/null'


class Pcscd:
    """Its reader has two slots, 0 and 1. It waits for `start`."""

    def __init__(self, folder):
        self._program = program("pcscd")
        require(_DRIVER.exists(), "vsmartcard-vpcd")
        require(find_spec("smartcard"), "pyscard")
        self._readers = folder / "reader.conf.d"
        self._readers.mkdir()
        self._process = None

    def start(self, reader="Virtual PCD"):
        """With `reader` as None, it has none."""
        self.reader, self._port = reader, _two_free_ports()
        (self._readers / "vpcd").write_text(
            f'FRIENDLYNAME "{reader}"\nDEVICENAME /dev/null:{self._port:#x}\n'
            f"LIBPATH {_DRIVER}\nCHANNELID {self._port:#x}\n"
            if reader
            else ""
        )
        options = ["--foreground", "--config", self._readers]
        usage = subprocess.run([self._program, "--help"], capture_output=True, text=True).stdout
        options += ["--disable-polkit"] if "--disable-polkit" in usage else []
        with socket.socket(socket.AF_UNIX) as listener:
            listener.bind(str(SOCKET))
            listener.listen()
            command = ["sh", "-c", _ACTIVATED, "sh", self._program, *options]
            self._process = subprocess.Popen(command, stdin=listener, stdout=subprocess.DEVNULL)
        eventually(lambda: len(self._slots()) == (2 if reader else 0))
        return self

    def stop(self):
        if process := self._process:
            self._process = None
            SOCKET.unlink()
            process.kill()
            process.wait()
            with suppress(OSError):
                if _PID_FILE.read_text().strip("\0\n") == str(process.pid):
                    _PID_FILE.unlink()

    @contextmanager
    def card(self, uid, slot=0, atr=NTAG):
        """A card that rests in a slot. With `uid` as None, it refuses to give one."""
        with socket.create_connection(("127.0.0.1", self._port + slot)) as connection:
            thread = threading.Thread(target=_answer, args=(connection, uid, atr), daemon=True)
            thread.start()
            try:
                eventually(lambda: self._slots()[slot].atr)
                yield
            finally:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
                thread.join()
        eventually(lambda: not self._process or self._slots()[slot].atr is None)

    def _slots(self):
        from hardware.pcsc.service import Service

        service = Service()
        try:
            return service.slots()
        finally:
            service.close()


def _two_free_ports():
    while True:
        with socket.create_server(("127.0.0.1", 0)) as first, suppress(OSError, OverflowError):
            port = first.getsockname()[1]
            socket.create_server(("127.0.0.1", port + 1)).close()
            return port


def _answer(connection, uid, atr):
    """Each message follows its length. One of a single byte is about power, or asks for the ATR."""
    with suppress(OSError), connection.makefile("rb") as stream:
        while length := stream.read(2):
            asked = stream.read(int.from_bytes(length))
            if asked == b"\x04":
                reply = atr
            elif len(asked) == 1:
                continue
            elif uid and asked == bytes.fromhex("FFCA000000"):
                reply = bytes.fromhex(uid + "9000")
            else:
                reply = bytes.fromhex("6D00")
            connection.sendall(len(reply).to_bytes(2) + reply)
