"""A school's own SECRIOUS deck, from its file to a winner, through the real reader driver."""

import csv
from io import BytesIO
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import BOARD, chromium, origin
from tests.support.daemon import SHARED, Daemon, cybertable
from tests.support.hardware import needs_pi_extra

LINKS = SHARED / "data" / "secrious-links.csv"
POINTS = {
    (True, False): (2, 0),
    (False, True): (0, 2),
    (True, True): (1, 1),
    (False, False): (0, 0),
}
SCORE_PANELS = {"attacker": (0.02, 0.1, 0.29, 0.26), "defender": (0.71, 0.1, 0.98, 0.26)}


def keys_of(row):
    """Read from the file here, so that the product's own parser is not its own judge."""
    groups = (group.strip().rpartition(" ") for group in row["icons"].split(";"))
    return {(icon, number) for icon, _, numbers in groups for number in numbers.split("/")}


@pytest.fixture
def cards(tmp_path):
    """The file's rows, imported, each with a 7-byte UID whose first four bytes are everyone's."""
    if not LINKS.exists():
        pytest.skip("The SECRIOUS links are not ours to ship, and ../shared is absent")
    with LINKS.open(encoding="utf-8-sig") as file:
        rows = [{**row, "uid": f"04A1B2C3{n:06X}"} for n, row in enumerate(csv.DictReader(file))]
    assert len(rows) == 70
    tags = tmp_path / "tags.csv"
    tags.write_text("uid,card\n" + "".join(f"{r['uid']},secrious/{r['id']}\n" for r in rows))
    for command in (("deck", "import", LINKS, "--name", "secrious"), ("tags", "import", tags)):
        done = cybertable(*command, "--data", tmp_path / "data")
        assert done.returncode == 0, done.stderr
    return rows


def score_panels(daemon):
    screen = Image.open(BytesIO(daemon.get("/api/screen.png").content))
    return {
        side: screen.crop([round(f * size) for f, size in zip(box, screen.size * 2, strict=True)])
        for side, box in SCORE_PANELS.items()
    }


def pick(rng, cards, kind, vulnerability):
    """A right card two times in three, where the deck has one."""
    pile = [card for card in cards if card["kind"] == kind]
    right = [card for card in pile if keys_of(card) & keys_of(vulnerability)]
    return rng.choice(right if right and rng.random() < 2 / 3 else pile)


def pull_the_plug(daemon, code):
    before = daemon.view(code)["game"]
    daemon.kill()
    daemon.start()
    assert (daemon.view(code)["paused"], daemon.view(code)["game"]) == (True, before)
    daemon.press("ok")


@needs_pi_extra
def test_a_whole_game_by_taps_agrees_with_the_file_and_survives_a_kill(tmp_path, cards):
    rng = Random(2)
    vulnerabilities = [card for card in cards if card["kind"] == "vulnerability"]
    with Daemon(tmp_path / "data", "--hardware", "emulated") as daemon, chromium() as devices:
        code = daemon.open_room("no-entry", deck="secrious", seconds=0)
        assert daemon.view(code)["room"]["options"]["cards"] == "table"
        board = devices.open(BOARD)
        board.goto(f"{origin(daemon.port)}/board/{code}")
        daemon.press("ok")
        scores, outcomes, drawn = {"attacker": 0, "defender": 0}, [], {}
        while not daemon.view(code)["over"]:
            vulnerability = rng.choice(vulnerabilities)
            answers = [pick(rng, cards, kind, vulnerability) for kind in ("attack", "defence")]
            assert daemon.tap(vulnerability["uid"]).status_code == 200
            assert daemon.tap(answers[0]["uid"]).status_code == 409
            daemon.press("ok")
            assert daemon.tap(answers[0]["uid"]).status_code == 200
            if len(outcomes) == 8:
                pull_the_plug(daemon, code)
            assert daemon.tap(answers[1]["uid"]).status_code == 200
            daemon.press("ok")

            outcomes.append(tuple(bool(keys_of(a) & keys_of(vulnerability)) for a in answers))
            for side, points in zip(scores, POINTS[outcomes[-1]], strict=True):
                scores[side] += points
            game = daemon.view(code)["game"]
            assert game["scores"] == scores
            assert tuple(game["verdict"]["sides"][side]["right"] for side in scores) == outcomes[-1]
            for side, panel in score_panels(daemon).items() if len(outcomes) <= 6 else ():
                assert drawn.setdefault((side, panel.tobytes()), scores[side]) == scores[side]
            for side, score in scores.items():
                expect(board.locator(f"[data-score={side}]")).to_have_text(str(score))

        assert len(outcomes) > 8
        assert set(outcomes) == set(POINTS)
        assert max(scores.values()) >= 20
        expect(board.locator("#result")).to_contain_text(max(scores, key=scores.get).title())
        assert devices.errors == []
