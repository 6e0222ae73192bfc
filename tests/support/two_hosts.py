"""Two network namespaces with a cable between them and nothing else."""

import subprocess
from contextlib import contextmanager

import pytest

from tests.support.outside import program

TABLE_ADDRESS = "10.99.0.1"
CABLE = "cable0"


@contextmanager
def two_hosts():
    """Gives the words to put before a command to run it on the table, and on the visitor."""
    unshare, ip = program("unshare"), program("ip")
    trial = subprocess.run([unshare, "-n", "true"], capture_output=True, check=False)
    if trial.returncode:
        pytest.skip("Only root may make a network namespace, and run tcpdump in it")
    with _held(unshare, "-n") as first, _held(unshare, "-n") as second:
        table, visitor = _inside(first), _inside(second)
        cable = f"link add {CABLE} type veth peer name {CABLE} netns {second}\n"
        for host, address, more in ((table, TABLE_ADDRESS, cable), (visitor, "10.99.0.2", "")):
            # An IPv6 address would arrive a second later, and make Chromium drop its requests.
            steps = (
                f"{more}link set {CABLE} addrgenmode none\n"
                f"addr add {address}/24 dev {CABLE}\nlink set {CABLE} up\nlink set lo up\n"
            )
            subprocess.run([*host, ip, "-batch", "-"], input=steps, text=True, check=True)
        yield table, visitor


@contextmanager
def _held(*command):
    """The id of a process that keeps its namespace until its input closes."""
    waiting = [*command, "sh", "-c", "echo; exec cat"]
    with subprocess.Popen(waiting, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        yield process.pid


def _inside(pid):
    return (program("nsenter"), "--target", str(pid), "--net")
