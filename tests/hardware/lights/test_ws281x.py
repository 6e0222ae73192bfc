"""The whole of rpi-ws281x, C included, over the stand-in devices of pi_shim.c."""

import subprocess
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from hardware.config import LightsConfig
from hardware.driver import DeviceFault
from hardware.lights.ws281x import Ws281xStrip
from tests.support.hardware import needs_pi_extra
from tests.support.outside import program

pytestmark = needs_pi_extra

TRANSFER_BYTES = 1040
DARK = bytes(255)


@pytest.fixture(scope="module")
def shim(tmp_path_factory: pytest.TempPathFactory) -> Path:
    built = tmp_path_factory.mktemp("shim") / "pi_shim.so"
    source = Path(__file__).with_name("pi_shim.c")
    subprocess.run([program("cc"), "-shared", "-fPIC", "-o", built, source, "-ldl"], check=True)
    return built


@pytest.fixture
def pi(shim: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    set_revision(tmp_path, "c03111")
    (tmp_path / "spidev0.0").touch()
    with (tmp_path / "gpiomem").open("wb") as registers:
        registers.truncate(2**32)
    monkeypatch.setenv("LD_PRELOAD", str(shim))
    monkeypatch.setenv("PI_SHIM", str(tmp_path))
    return tmp_path


@pytest.fixture
def strip(pi: Path) -> Iterator[Ws281xStrip]:
    with closing(Ws281xStrip(LightsConfig())) as made:
        yield made


def set_revision(pi: Path, revision: str) -> None:
    (pi / "cpuinfo").write_text(f"Revision\t: {revision}\n")
    (pi / "linux,revision").write_bytes(bytes.fromhex(revision.zfill(8)))


def frames(pi: Path) -> list[bytes]:
    """On the wire, 100 is a nought and 110 a one."""
    wire, decoded = (pi / "spidev0.0").read_bytes(), []
    for start in range(0, len(wire), TRANSFER_BYTES):
        bits = "".join(f"{byte:08b}" for byte in wire[start : start + 3 * len(DARK)])
        assert (set(bits[::3]), set(bits[2::3])) == ({"1"}, {"0"})
        decoded.append(int(bits[1::3], 2).to_bytes(len(DARK)))
    return decoded


@pytest.mark.parametrize("ending", ["input ends", "SIGTERM"])
def test_frames_go_out_in_grb_between_two_dark_ones(
    pi: Path, strip: Ws281xStrip, ending: str
) -> None:
    strip.open()
    strip.send(b"\x11\x22\x33" * 84 + b"\xff\x00\x80")
    child = strip.child
    if ending == "SIGTERM":
        child.terminate()
        child.wait()
    strip.close()
    assert frames(pi) == [DARK, b"\x22\x11\x33" * 84 + b"\x00\xff\x80", DARK]
    assert child.returncode == 0


def sent_on(pi: Path, revision: str, count: int) -> tuple[bytes, str]:
    """Every byte on the bus, and the bus's settings, when each level is sent once."""
    set_revision(pi, revision)
    (pi / "spidev0.0").write_bytes(b"")
    with closing(Ws281xStrip(LightsConfig(count=count))) as strip:
        strip.open()
        child = strip.child
        for start in range(0, 256, 3 * count):
            strip.send(bytes((start + n) % 256 for n in range(3 * count)))
    assert child.returncode == 0
    return (pi / "spidev0.0").read_bytes(), (pi / "spi-settings").read_text()


@pytest.mark.parametrize(("revision", "count"), [("c03119", 85), ("9020e1", 300), ("f031ff", 2)])
def test_a_board_that_the_library_refuses_is_sent_the_same_bytes(
    pi: Path, revision: str, count: int
) -> None:
    by_the_library = sent_on(pi, "c03111", count)
    assert by_the_library[1] == "mode 0, 8 bits, 2400000 Hz"
    (pi / "gpiomem").unlink()  # Without it, the library could not be the sender.
    assert sent_on(pi, revision, count) == by_the_library


@pytest.mark.parametrize(
    ("revision", "device"),
    [("c03111", "spidev0.0"), ("c03111", "gpiomem"), ("c03119", "spidev0.0")],
)
def test_a_missing_device_gives_the_cure_and_no_stream_of_children(
    pi: Path, strip: Ws281xStrip, revision: str, device: str
) -> None:
    set_revision(pi, revision)
    (pi / device).unlink()
    with pytest.raises(DeviceFault, match="dtparam=spi=on"):
        strip.open()
    assert strip.child.wait() == 1
    strip.close()
    with pytest.raises(DeviceFault, match="dtparam=spi=on"):
        strip.open()
    assert strip.child is None
