"""Builds the machine's disks, layer on layer. Each is kept until one of its inputs changes."""

import hashlib
import shutil
import ssl
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import getproxies

PROJECT = Path(__file__).parents[2]
FIRST_RELEASE = "df58dc6"
SOURCE = "/home/pi/cybertable"
INSTALL = f"as-a-pi {SOURCE}/systemd/install"

_GUEST = Path(__file__).parent / "guest"
_DEBIAN = "linux-image-amd64,systemd-sysv,udev,dbus,python3,ca-certificates"
_TEST_TOOLS = "qemu-guest-agent vsmartcard-vpcd hostapd busybox"
_SHIPPED = (
    "pyproject.toml", "README.md", "requirements", "systemd", "docs/lessons",
    "cybertable", "web_admin", "controller", "hardware", "sentences", "sounds",
)  # fmt: skip
# With no system running, services are not started, and there is nobody for these to talk to.
_CHROOT = """
set -eu -o pipefail
export PATH=/run/stand-ins:/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8
mount -t proc none /proc
mount -t tmpfs none /run
mkdir /run/stand-ins
for name in udevadm curl hostname nmcli; do ln -s /bin/true /run/stand-ins/$name; done
export SYSTEMD_OFFLINE=1 DEBIAN_FRONTEND=noninteractive PIP_CERT=/etc/ssl/builder.pem
"""


class Disks:
    def __init__(self, cache: Path, log: Path) -> None:
        cache.mkdir(parents=True, exist_ok=True)
        self._cache = cache
        self._log = log

    def installed(self) -> Path:
        """Debian 13, on which this folder's installer has run."""

        def install(root: Path) -> None:
            _copy_source(root)
            self._inside(root, f"no-pins; {INSTALL}")

        return self._layer("installed", self._packages(), _inputs(), install)

    def before_upgrade(self) -> Path:
        """The first release is installed. This one lies built beside it, as there is no network."""
        installed = self.installed()

        def add_release(root: Path) -> None:
            _copy_source(root)
            with _mounted(installed, "ro") as other:
                releases = "opt/cybertable/releases"
                self._run("cp", "-a", f"{other / releases}/.", root / releases)

        return self._layer("before-upgrade", self._first_release(), _inputs(), add_release)

    def kernel(self) -> tuple[Path, Path]:
        """The kernel, and its first file system."""
        debian = self._debian()
        files = debian.with_suffix(".vmlinuz"), debian.with_suffix(".initrd")
        if not all(file.exists() for file in files):
            with _mounted(debian, "ro") as root:
                for name, file in zip(("vmlinuz", "initrd.img"), files, strict=True):
                    shutil.copy(root / name, file)
        return files

    def _debian(self) -> Path:
        def bootstrap(root: Path) -> None:
            options = ("--variant=minbase", f"--include={_DEBIAN}")
            self._run("unshare", "--mount", "debootstrap", *options, "trixie", root)

        return self._layer("debian", None, [], bootstrap, _DEBIAN)

    def _packages(self) -> Path:
        """The installer's own apt commands, run ahead of it because they are slow."""

        def add(root: Path) -> None:
            _copy_source(root)
            (root / "etc/dpkg/dpkg.cfg.d/quick").write_text("force-unsafe-io\n")
            self._inside(
                root,
                f"""like-pi-os
                {INSTALL} --dry-run | sed -n 's/^would run: apt-get/apt-get/p' >/run/apt
                sh -e /run/apt
                apt-get install --yes --no-install-recommends {_TEST_TOOLS}
                apt-get clean""",
            )

        inputs = [PROJECT / "systemd/steps/system.sh", _GUEST / "as-a-pi", _GUEST / "like-pi-os"]
        return self._layer("packages", self._debian(), inputs, add, _TEST_TOOLS)

    def _first_release(self) -> Path:
        def install(root: Path) -> None:
            _copy_source(root)
            archive = root / "root/first.tar"
            self._run(
                "git", "-C", PROJECT, "archive", "--prefix=first/", "-o", archive, FIRST_RELEASE
            )
            self._inside(
                root, "cd /root; tar -xf first.tar; no-pins; as-a-pi first/systemd/install"
            )

        return self._layer("first-release", self._packages(), [], install, FIRST_RELEASE)

    def _layer(
        self,
        name: str,
        below: Path | None,
        inputs: list[Path],
        fill: Callable[[Path], None],
        recipe: str = "",
    ) -> Path:
        key = hashlib.sha256(f"{below and below.name} {recipe}".encode())
        for file in inputs:
            key.update(bytes(file.relative_to(PROJECT)) + file.read_bytes())
        disk = self._cache / f"{name}-{key.hexdigest()[:12]}.img"
        if disk.exists():
            return disk
        print(f"Building the disk “{name}”", flush=True)
        draft = self._cache / f"{name}.draft"
        draft.unlink(missing_ok=True)
        if below:
            self._run("cp", "--sparse=always", below, draft)
        else:
            self._run("mke2fs", "-q", "-t", "ext4", draft, "6G")
        with _mounted(draft, "rw") as root:
            fill(root)
        for outdated in self._cache.glob(f"{name}-*"):
            outdated.unlink()
        return draft.rename(disk)

    def _inside(self, root: Path, script: str) -> None:
        """Runs a script on a disk, with this computer's way to the internet."""
        shutil.copy("/etc/resolv.conf", root / "etc/resolv.conf")
        shutil.copy(ssl.get_default_verify_paths().cafile, root / "etc/ssl/builder.pem")
        no_services = root / "usr/sbin/policy-rc.d"
        no_services.write_text("#!/bin/sh\nexit 101\n")
        no_services.chmod(0o755)
        proxies = [f"{name}_proxy={url}" for name, url in getproxies().items()]
        shell = ("env", "--ignore-environment", *proxies, "bash", "-c", _CHROOT + script)
        self._run("unshare", "--mount", "chroot", root, *shell)
        no_services.unlink()

    def _run(self, *command: str | Path) -> None:
        with self._log.open("a") as log:
            if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log):
                raise SystemExit(f"The disk could not be built. The cause is in {self._log}.")


@contextmanager
def _mounted(disk: Path, mode: str) -> Iterator[Path]:
    with TemporaryDirectory(dir=disk.parent) as folder:
        subprocess.run(["mount", "-o", f"loop,{mode}", disk, folder], check=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


def _inputs() -> list[Path]:
    return [*_source_files(), *sorted(_GUEST.iterdir())]


def _source_files() -> list[Path]:
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *_SHIPPED]
    names = subprocess.check_output(listing, cwd=PROJECT, text=True).split("\0")
    return sorted(PROJECT / name for name in names if (PROJECT / name).is_file())


def _copy_source(root: Path) -> None:
    """The project goes in the user's home, and the test's own scripts among the commands."""
    shutil.copytree(_GUEST, root / "usr/local/bin", dirs_exist_ok=True)
    folder = root / SOURCE.lstrip("/")
    shutil.rmtree(folder, ignore_errors=True)
    for file in _source_files():
        copy = folder / file.relative_to(PROJECT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)
