"""The self-test: each device, its permissions and its boot settings, with a cure for each fault."""

from controller.setup.selftest.checks import Check, CheckResults
from controller.setup.selftest.computer import Computer
from controller.setup.selftest.run import run_beside_daemon, run_selftest

__all__ = ["Check", "CheckResults", "Computer", "run_beside_daemon", "run_selftest"]
