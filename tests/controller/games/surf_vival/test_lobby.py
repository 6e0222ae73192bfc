from tests.support.table import Table


def notes(table, code):
    return " ".join(map(str, table.view(code).room.notes))


def test_a_lobby_with_a_reader_asks_for_pawns_until_every_seat_has_one(tmp_path):
    with Table(tmp_path, hardware="emulated") as table:
        code = table.open("surf-vival")
        table.join(code, "Ada")
        table.app.look_around()
        assert "Tap each one on the reader" in notes(table, code)
        table.move(code, "tap", card="surf-vival/pawn-4")
        assert "reader" not in notes(table, code)
