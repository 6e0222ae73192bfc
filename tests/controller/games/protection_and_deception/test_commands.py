import json

import pytest
from click.testing import CliRunner

from controller.games.protection_and_deception.commands import study
from controller.games.protection_and_deception.rules.lan import PRESETS


def run(*arguments):
    return CliRunner().invoke(study, ["--runs", "50", *map(str, arguments)])


def test_json_has_nine_means_for_each_attack_and_the_progress_bar_keeps_out_of_it():
    result = run("--json")
    assert {name: len(means) for name, means in json.loads(result.stdout).items()} == {
        "virus": 9,
        "worm": 9,
    }
    assert "100%" in result.stderr


def test_the_lan_and_the_seed_decide_the_means():
    by_name = run("--lan", "DuAl", "--json").stdout
    assert run("--lan", ",".join(reversed(PRESETS["dual"])), "--json").stdout == by_name
    assert run("--lan", "dual", "--seed", 2, "--json").stdout != by_name


def test_a_table_and_a_plot(tmp_path):
    result = run("--plot", tmp_path / "study.PNG")
    assert "CROSS" in result.stdout
    assert "2.55" in result.stdout
    assert (tmp_path / "study.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--lan", "star"), "“star” is not a link"),
        (("--lan", ""), "--lan is empty"),
        (("--lan", "loop,M1-M2"), "Unlink mesh points 1 and 2"),
        (("--runs", 0), "--runs must be from 1"),
        (("--plot", "study.docx"), "must end in .png"),
        (("--plot", "no/such/folder/study.png"), "There is no folder"),
    ],
)
def test_a_mistake_gets_a_sentence(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_a_plot_that_cannot_be_written_does_not_cost_the_table(tmp_path):
    (tmp_path / "taken.png").mkdir()
    result = run("--plot", tmp_path / "taken.png")
    assert result.exit_code == 1
    assert "cannot be written" in result.stderr
    assert "Worm" in result.stdout
