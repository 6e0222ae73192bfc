import gc
import os
from importlib.util import find_spec
from unittest.mock import patch

import pytest

from tests.support.browser import chromium
from tests.support.outside import require
from tests.support.pcscd import SOCKET, Pcscd
from tests.support.served import Served
from tests.support.table import Table
from web_admin.rendering import renderer


def pytest_configure():
    """Nothing under test reaches this computer's own pcscd, or another test's."""
    os.environ["PCSCLITE_CSOCK_NAME"] = str(SOCKET)


def pytest_collection_finish():
    """The modules and tests last the whole run, so the garbage collector need not walk them."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(scope="session", autouse=True)
def templates_compiled_once():
    """The code is kept by its template's checksum, so every test's pages can share it."""
    with patch.object(renderer, "SharedCode", return_value=renderer.SharedCode()):
        yield


@pytest.fixture(scope="session")
def pi_extra():
    require(find_spec("mfrc522"), "The pi extra")


@pytest.fixture
def pcscd(tmp_path):
    service = Pcscd(tmp_path)
    yield service
    service.stop()


@pytest.fixture
def table(tmp_path):
    with Table(tmp_path / "data") as table:
        yield table


@pytest.fixture
def web(table):
    with Served(table) as web:
        yield web


@pytest.fixture(scope="module")
def browser():
    with chromium() as devices:
        yield devices


@pytest.fixture
def devices(browser):
    browser.errors.clear()
    yield browser
    browser.close_all()
    assert browser.errors == []
