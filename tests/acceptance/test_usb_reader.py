"""A laptop, one PC/SC reader and no settings make a real table."""

import re

import pytest

from hardware.pi import find_model
from tests.acceptance.test_no_entry import POINTS, cards, keys_of  # noqa: F401
from tests.support.daemon import Daemon
from tests.support.waiting import eventually

pytestmark = pytest.mark.skipif(find_model() is not None, reason="this computer is no laptop")


def test_a_real_deck_is_judged_through_pcscd(tmp_path, pcscd, cards):  # noqa: F811
    def card(kind, fits=None, to=None):
        pile = (card for card in cards if card["kind"] == kind)
        return next(c for c in pile if to is None or bool(keys_of(c) & keys_of(to)) == fits)

    def lay(card):
        before = daemon.view(code)["game"]
        with pcscd.card(card["uid"]):
            eventually(lambda: daemon.view(code)["game"] != before)

    with Daemon(tmp_path / "data", "--hardware", "auto") as daemon:
        pcscd.start()
        code = daemon.open_room("no-entry", deck="secrious", seconds=0)
        assert daemon.view(code)["room"]["options"]["cards"] == "table"
        daemon.press("ok")
        scores = {"attacker": 0, "defender": 0}
        for outcome in [(True, False), (False, True)]:
            vulnerability = card("vulnerability")
            lay(vulnerability)
            daemon.press("ok")
            lay(card("attack", outcome[0], vulnerability))
            lay(card("defence", outcome[1], vulnerability))
            daemon.press("ok")
            for side, points in zip(scores, POINTS[outcome], strict=True):
                scores[side] += points
            assert daemon.view(code)["game"]["scores"] == scores
            if outcome[0]:
                pcscd.stop()
                eventually(lambda: "is not running" in daemon.get("/admin").text)
                pcscd.start()
        assert daemon.tap(vulnerability["uid"]).status_code == 200


def test_a_laptop_enrols_real_tags_and_deals_to_phones_until_it_has_them(tmp_path, pcscd):
    def way_of_playing():
        daemon.post("/host/end-lesson", {}).raise_for_status()
        daemon.post("/host/rooms", {"game": "no-entry"}).raise_for_status()
        (code,) = set(re.findall(r"/host/rooms/(\w+)/close", daemon.get("/host").text))
        view = daemon.view(code)
        return view["room"]["options"]["cards"], "have no tag" in str(view)

    def tags():
        return daemon.get("/admin/tags/file").text

    with Daemon(tmp_path / "data", "--hardware", "auto") as daemon:
        assert way_of_playing() == ("phones", False)
        assert "To play with real cards" in daemon.get("/admin").text
        daemon.post("/admin/settings", {"hardware": {"reset_pin": 22}}).raise_for_status()
        pcscd.start()
        eventually(lambda: way_of_playing() == ("phones", True))

        daemon.post("/admin/tags/sets/no-entry/enrol", {}).raise_for_status()
        with pcscd.card("08112233"):
            eventually(lambda: "bank card" in daemon.get("/admin/job").text)
        with pcscd.card("04A1B2C3D4E580"):
            eventually(lambda: "04A1B2C3D4E580" in tags().replace(":", ""))
        while daemon.get("/admin/job").is_success and "Finish" not in daemon.get("/admin/job").text:
            daemon.post("/admin/job/tag", {}).raise_for_status()
        assert way_of_playing() == ("table", False)
