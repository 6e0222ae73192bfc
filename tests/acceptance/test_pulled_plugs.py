"""A Surf-vival match on the real drivers goes on while each device is pulled out and put back."""

from controller.contract.board import POINTS
from tests.support.daemon import cybertable
from tests.support.hardware import needs_pi_extra, put
from tests.support.table import Table

pytestmark = needs_pi_extra

SETTINGS = """
[hardware]
readers = [
    { name = "reader" },
    { name = "wand", kind = "wedge", device = "ffff:0035", uid_form = "decimal-reversed" },
]
"""
PIECES = [*(f"pawn-{n}" for n in range(1, 7)), *(point.id for point in POINTS)]
UIDS = {piece: f"04A1B2C3D4E5{n:02X}" for n, piece in enumerate(PIECES)}


class Match:
    """Pawns go on the RC522 and points are touched with the wedge. The screen stands in."""

    def __init__(self, table):
        self.table = table
        self.simulated = table.app.station.rig.simulated
        self.picked_on_screen = 0
        self.code = table.open("surf-vival", minutes=0)
        for seat in range(1, 7):
            table.join(self.code, f"Player {seat}")
            self.tap("reader", f"pawn-{seat}")
        table.move(self.code, "start")

    @property
    def view(self):
        return self.table.view(self.code)

    def tap(self, reader, piece):
        if not self.simulated.device(reader).tap(UIDS[piece]):
            self.picked_on_screen += 1
            self.table.move(self.code, "tap", card=f"surf-vival/{piece}")
        # A reader only queues its tap, and a redraw waits behind it.
        self.table.app.main_controller.redraw().result()

    def take_turn(self):
        seat = self.view.game.turn
        self.tap("reader", f"pawn-{seat}")
        game = self.view.game
        free = [p for p in game.reachable if p not in game.positions and not p.startswith("cat")]
        self.tap("wand", free[0])
        self.tap("reader", f"pawn-{seat}")
        assert self.view.game.positions[seat - 1] == free[0]

    def lit(self):
        self.table.advance(5)
        return any(map(any, self.simulated.leds()))

    def down(self):
        return [device.name for device in self.table.app.station.devices() if not device.ok]


def test_a_match_goes_on_while_each_device_is_pulled_out_and_put_back(tmp_path):
    data = put(tmp_path, "data/settings.toml", SETTINGS).parent
    rows = "".join(f"{uid},surf-vival/{piece}\n" for piece, uid in UIDS.items())
    tags = put(tmp_path, "tags.csv", "uid,card\n" + rows)
    assert cybertable("tags", "import", tags, "--data", data).returncode == 0

    with Table(data, "emulated") as table:
        match = Match(table)
        for device in ("reader", "wand", "lights", "buttons"):
            match.simulated.unplug(device)
            match.take_turn()
            assert match.down() == [device]
            assert table.display.warnings
            assert match.lit() == (device != "lights")
            assert match.simulated.press("next") == (device != "buttons")

            match.simulated.plug(device)
            match.take_turn()
            assert (match.down(), table.display.warnings) == ([], ())
            assert match.lit()

        table.move(match.code, "bell")
        while not match.view.over:
            match.take_turn()
        assert match.picked_on_screen == 3
