"""The Monte-Carlo study, on its page and from the command line."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import LEAST_PHONE, access_faults, chromium
from tests.support.daemon import cybertable
from tests.support.protection_and_deception import HOLD_REPLIES
from tests.support.served import Served


def test_the_study_shows_each_change_beside_the_editor_however_late_its_replies(table):
    with Served(table) as web, chromium() as devices:
        page = devices.open(LEAST_PHONE)
        page.goto(f"{web.origin}/games/protection-and-deception/study")
        worm = page.locator("#losses strong").first
        expect(worm).to_have_text("2.55")
        page.evaluate(HOLD_REPLIES)
        for node in ("C1", "C5", "C3", "C7"):
            page.locator(f"[data-node={node}]").click()
        page.evaluate("release()")
        expect(worm).to_have_text("1.96")
        assert page.evaluate("scrollY") == 0
        for part in ("#losses", ".wheel", "#level"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        page.locator("#level").select_option("8")
        expect(worm).to_have_text("0.00")
        assert access_faults(page) == []
        assert devices.errors == []


@pytest.mark.parametrize(
    ("lan", "values"),
    [
        ("CROSS", {("virus", 4): 1.00, ("virus", 2): 2.70, ("worm", 4): 2.55}),
        ("dual", {("worm", 4): 1.93}),
    ],
)
def test_the_study_agrees_with_the_exact_values(lan, values):
    done = cybertable("study", "--lan", lan, "--runs", 10_000, "--seed", 1, "--json")
    means = json.loads(done.stdout)
    assert {(attack, k): means[attack][k] for attack, k in values} == pytest.approx(
        values, abs=0.08
    )
