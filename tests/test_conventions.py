"""Rules that hold across the source and the tests."""

import ast
from collections import defaultdict
from pathlib import Path

import pytest

from tests.support.outside import program

ROOT = Path(__file__).parents[1]
PACKAGES = ("controller", "cybertable", "hardware", "sentences", "sounds", "web_admin")


def test_no_two_public_classes_outside_the_games_share_a_name():
    homes = defaultdict(list)
    for file in (file for package in PACKAGES for file in (ROOT / package).rglob("*.py")):
        if not file.is_relative_to(ROOT / "controller/games"):
            for node in ast.parse(file.read_bytes()).body:
                if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                    homes[node.name].append(str(file.relative_to(ROOT)))
    assert homes["BadFile"]
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}


@pytest.mark.parametrize(("ci", "outcome"), [("true", pytest.fail), ("", pytest.skip)])
def test_a_missing_program_fails_in_ci_and_skips_elsewhere(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises(BaseException, match="no-such-browser is missing") as caught:
        program("no-such-browser")
    assert caught.type is outcome.Exception
