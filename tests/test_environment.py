"""`script/run` on a Linux laptop, before and after the packages for USB readers are installed."""

import sys
from pathlib import Path

import pytest

from hardware.pcsc.service import INSTALL
from tests.support.hardware import put

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere pyscard has wheels")


@pytest.fixture
def environment(tmp_path, monkeypatch):
    """Its `.venv` has a stand-in for pip, which keeps the lock that it is given, and fails."""
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "script")
    import environment

    monkeypatch.setattr(environment, "VENV", tmp_path)
    pip = f'#!/bin/sh\nfor last; do :; done\ncp "$last" "{tmp_path}/asked"\nexit 1\n'
    put(tmp_path, "bin/python", pip).chmod(0o755)
    return environment


def test_without_the_packages_it_names_the_command(environment, tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(environment, "PCSC_HEADERS", ())
    environment.add_pyscard()
    assert INSTALL in capfd.readouterr().err
    assert not (tmp_path / "asked").exists()


def test_with_them_it_asks_for_the_locked_pyscard_and_survives_failure(
    environment, tmp_path, capfd
):
    environment.add_pyscard()
    first, *hashes = (tmp_path / "asked").read_text().splitlines()
    assert first.startswith("pyscard==")
    assert {line.strip()[:7] for line in hashes} == {"--hash="}
    assert "Starting without USB card readers" in capfd.readouterr().err
