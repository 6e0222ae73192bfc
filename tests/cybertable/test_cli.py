import json

import pytest

from controller.setup.staff import Staff
from controller.store.folder import Store
from tests.support.commands import run


def test_token_works_before_the_daemon_ever_ran(tmp_path):
    (token,) = run("token", "--data", tmp_path / "new").stdout.splitlines()
    with Store(tmp_path / "new") as store:
        assert Staff(store).role_of(token) == "technician"


def test_a_forgotten_password_is_reset_from_the_command_line(tmp_path):
    with Store(tmp_path) as store:
        staff = Staff(store)
        staff.set_password("technician", "three random words")
        link = run("sign-in-link", "--reset", "--data", tmp_path).stdout.strip()
        assert not staff.has_password("technician")
        assert staff.use_link(link.rpartition("/")[2])


def test_simulate_is_repeatable_and_counts_wins_by_side():
    command = ("simulate", "no-entry", "--players", 2, "--games", 5, "--seed", 3, "--json")
    tally = json.loads(run(*command).stdout)
    assert tally == json.loads(run(*command).stdout)
    assert list(tally) == ["games", "finished", "turns_median", "turns_p95", "wins"]
    assert tally["finished"] == sum(tally["wins"].get(s, 0) for s in ("attacker", "defender")) == 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate chess", "no game called “chess”"),
        ("simulate cybersafety --players 7", "not 7"),
        ("simulate cybersafety --option minutes", "NAME=VALUE"),
        ("simulate cybersafety --option stop_at_first_winner=maybe", "yes or no"),
        ("run --port 99999", "--port"),
        ("run --clock-rate 0", "--clock-rate"),
        ("token --data /dev/null/data", "/dev/null/data"),
        ("fly", "No such command"),
    ],
)
def test_a_mistake_gives_a_plain_sentence_and_a_failing_status(arguments, cause):
    outcome = run(*arguments.split())
    assert outcome.exit_code != 0
    assert cause in outcome.stderr
    assert (outcome.stdout, len(outcome.stderr.splitlines())) == ("", 1)


def test_help_lists_a_games_own_command():
    assert "study" in run("--help").stdout
