"""The guide's one-file game works with no change to the core. `test_contract.py` runs it too."""

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from cybertable.cli import main
from sounds.synth import wav
from tests.support.browser import access_faults, tap
from tests.support.guide import guide_game_saved


@pytest.fixture(scope="module", autouse=True)
def _saved():
    with guide_game_saved():
        yield


def test_it_plays_on_a_phone_with_its_own_sound(table, web, devices):
    game = table.app.catalogue["spot-the-scam"]
    kinds = {str(card.title): card.kind.title() for card in game.built_in_deck.cards}
    host = web.staff_page(devices, "/host")
    tile = host.locator("#new-spot-the-scam")
    tile.get_by_role("button", name="Play", exact=True).click()
    phone = web.phone(devices, host.locator(".room .code").inner_text(), "Ada")
    tap(host.get_by_role("button", name="Start", exact=True))

    def answer_rightly():
        prompt = phone.locator("#prompt p")
        expect(phone.get_by_role("button", name="Scam", exact=True)).to_be_visible()
        message = prompt.inner_text()
        kind = kinds.pop(message)
        tap(phone.get_by_role("button", name=kind, exact=True))
        expect(phone.locator("#log-sheet")).to_contain_text(f"{kind}: {message}")

    with phone.expect_response("**/static/sounds/spotted.wav") as sound:
        answer_rightly()
    assert sound.value.body() == wav(table.app.catalogue.cues["spotted"].sound)
    assert access_faults(phone) == []
    while kinds:
        answer_rightly()
    expect(phone.get_by_role("heading", name="Well spotted, Ada!")).to_be_visible()
    expect(phone.locator("main")).to_contain_text("The best score was 5.")


def test_its_deck_is_exported_changed_imported_and_played(tmp_path):
    def run(command, given=""):
        result = CliRunner().invoke(main, command, given, {"CYBERTABLE_DATA": str(tmp_path)})
        assert result.exit_code == 0, result.output
        return result.stdout

    ours = run("deck export spot-the-scam")
    assert "book,safe,Your library book is due back on Friday." in ours
    longer = ours + "gift,scam,Buy me a gift card.\n"
    run("deck import - --game spot-the-scam --name longer", longer)
    assert run("deck export longer").splitlines() == longer.splitlines()
    played = run("simulate spot-the-scam --games 1 --json --option deck=longer --option rounds=9")
    assert '"turns_median":6' in played.replace(" ", "")
