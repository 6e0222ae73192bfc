"""Six phones in a real browser play a whole match, with pawns on the emulated reader."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import SMALL_PHONE, chromium, origin, ready, tap
from tests.support.daemon import Daemon, cybertable

NAMES = ("Ada", "Bilal", "Chen", "Dara", "Emeka", "Freya")
UIDS = {seat: f"04A1B2C3D4E5{seat:02X}" for seat in range(1, 7)}


class Class:
    """Seat n has pawn 7 - n, so the binding cannot be right by accident."""

    def __init__(self, daemon, devices):
        self.daemon = daemon
        self.code = daemon.open_room("surf-vival", minutes=0, first_trial_round=2)
        self.phones = {}
        for seat, name in enumerate(NAMES, 1):
            page = self.phones[seat] = devices.open(SMALL_PHONE)
            page.goto(f"{origin(daemon.port)}/join/{self.code}")
            page.get_by_label("Your nickname").fill(name)
            page.get_by_role("button", name="Join", exact=True).click()
            ready(page).locator("#welcome").wait_for()
            assert daemon.tap(UIDS[seat]).status_code == 200
        self.host({"type": "timers", "scale": 0})
        self.host("start")

    def host(self, move):
        return self.daemon.move(self.code, move)

    @property
    def game(self):
        return self.daemon.view(self.code)["game"]

    def uncover(self, seat):
        page = self.phones[seat]
        if page.locator(".cover-lid").get_attribute("aria-expanded") == "false":
            page.locator(".cover-lid").click()
        return page

    def role(self, seat):
        role = self.uncover(seat).locator("#surf-role").inner_text()
        self.phones[seat].locator(".cover-lid").click()
        return role

    def press(self, seat, name, confirm=False):
        tap(self.phones[seat].get_by_role("button", name=name, exact=True), confirm)

    def surf(self):
        """The mover taps their pawn, touches a lit point on their phone, and taps it again."""
        seat = self.game["turn"]
        assert self.daemon.tap(UIDS[seat]).status_code == 200
        game = self.game
        if free := [point for point in game["reachable"] if point not in game["positions"]]:
            # The last mover's points stay lit on this phone until its own roll arrives.
            own_map = self.phones[seat].locator("#surf-public[data-zooms]")
            tap(own_map.locator(f"[data-point={free[-1]}]"))
            assert self.daemon.tap(UIDS[seat]).status_code == 200
            assert self.game["positions"][seat - 1] == free[-1]
        elif game["reachable"]:
            self.host("skip")


@pytest.fixture
def daemon(pi_extra, tmp_path):
    tags = tmp_path / "tags.csv"
    rows = (f"{uid},surf-vival/pawn-{7 - seat}\n" for seat, uid in UIDS.items())
    tags.write_text("uid,card\n" + "".join(rows))
    assert cybertable("tags", "import", tags, "--data", tmp_path / "data").returncode == 0
    with Daemon(tmp_path / "data", "--hardware", "emulated") as daemon:
        yield daemon


def set_a_trap(group, hacker):
    page = group.uncover(hacker)
    page.get_by_role("tab", name="Map").click()
    page.locator("#surf-point").select_option("core")
    group.press(hacker, "Put")
    expect(page.locator("#surf-coins")).to_have_text("28")
    page.locator(".cover-lid").click()


def hold_a_trial(group, suspect):
    page = group.phones[1]
    page.get_by_role("button", name="Call a trial", exact=True).click()
    group.press(1, f"Accuse {NAMES[suspect - 1]}", confirm=True)
    for speaker in (1, suspect):
        group.press(speaker, "I have finished speaking")
    for seat in group.phones:
        group.press(seat, "Not guilty" if seat == suspect else "Guilty", confirm=True)
    group.host({"type": "show_of_hands", "guilty": 14, "innocent": 9})
    group.daemon.press("ok")
    for page in group.phones.values():
        expect(page.locator("#surf-verdict")).to_contain_text("Guilty: a hacker!")
        expect(page.locator("#surf-verdict")).to_contain_text("14 guilty, 9 not guilty")


def test_six_phones_play_a_match_through_a_trial_a_reload_and_a_restart(daemon):
    with chromium() as devices:
        group = Class(daemon, devices)
        seats = daemon.view(group.code)["seats"]
        assert [seat["pawn"] for seat in seats] == [f"pawn-{n}" for n in range(6, 0, -1)]
        hackers = [seat for seat in group.phones if group.role(seat) == "Hacker"]
        assert len(hackers) == 2
        set_a_trap(group, hackers[0])
        assert daemon.tap(UIDS[4]).status_code == 409
        for _ in range(3):
            group.surf()

        group.phones[hackers[0]].reload()
        ready(group.phones[hackers[0]])
        assert group.role(hackers[0]) == "Hacker"
        before = group.game
        daemon.kill()
        daemon.start()
        expect(group.phones[4].locator("#paused")).to_be_visible()
        assert group.game == before
        group.host("resume")
        for _ in range(3):
            group.surf()

        hold_a_trial(group, hackers[1])
        assert group.game["positions"][hackers[1] - 1] is None
        group.host("bell")
        while not daemon.view(group.code)["over"]:
            group.surf()
        headline = daemon.view(group.code)["result"]["headline"]
        for page in group.phones.values():
            expect(page.locator("#result")).to_contain_text(headline)
        daemon.press("ok")
        expect(group.phones[1].locator("#surf-moment")).to_contain_text(
            "hides a level 1 trap at Core"
        )
        assert devices.errors == []
