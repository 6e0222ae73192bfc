"""Programs and drivers that some tests need. A missing one skips the test, but fails it in CI."""

import os
import shutil

import pytest


def require(found, what):
    if found:
        return
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is missing, and CI must run every test. See .ci/run.", pytrace=False)
    pytest.skip(f"{what} is missing", allow_module_level=True)


def program(*names):
    """The path of the first of these programs that is installed."""
    folders = os.environ["PATH"] + os.pathsep + "/usr/sbin"
    path = next(filter(None, (shutil.which(name, path=folders) for name in names)), None)
    require(path, names[0])
    return path
