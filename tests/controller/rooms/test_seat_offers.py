import pytest

from controller.problems import NotFound, Unavailable


def test_a_claim_that_cannot_be_saved_leaves_the_link_good(table):
    code = table.open("surf-vival")
    table.join(code, "Ada")
    secret, writer = table.rooms.offer_seat(code, 1), table.app.store.database._writer
    writer.execute("PRAGMA query_only=ON")
    with pytest.raises(Unavailable):
        table.rooms.claim_seat(secret)
    writer.execute("PRAGMA query_only=OFF")
    assert table.rooms.claim_seat(secret).seat == 1


def test_an_old_link_does_not_take_a_namesakes_seat(table):
    code = table.open("surf-vival")
    table.join(code, "Ada")
    secret = table.rooms.offer_seat(code, 1)
    table.move(code, "remove", seat=1)
    table.join(code, "Ava")
    table.move(code, "rename", seat=1, name="Ada")
    with pytest.raises(NotFound):
        table.rooms.claim_seat(secret)


@pytest.mark.parametrize(("claimant", "seats"), [("Ada", ["Ben"]), ("Ben", ["Ada", "Ben"])])
def test_a_claimant_who_has_a_seat_ends_up_with_the_offered_one_alone(table, claimant, seats):
    code = table.open("surf-vival")
    tokens = {name: table.rooms.join(code, name).token for name in ("Ada", "Ben")}
    joined = table.rooms.claim_seat(table.rooms.offer_seat(code, 2), tokens[claimant])
    assert [seat.name for seat in table.view(code).seats] == seats
    assert joined.seat == len(seats)


def test_a_code_outlasts_a_new_name_a_new_order_and_a_bot(table):
    code = table.open("surf-vival")
    for name in ("Ada", "Ben"):
        table.join(code, name)
    secret = table.rooms.offer_seat(code, 1)
    table.move(code, "rename", seat=1, name="Grace")
    table.move(code, "reorder", seats=[2, 1])
    table.move(code, "hand_over", seat=2)
    assert table.rooms.claim_seat(secret).seat == 2
    assert [person.name for person in table.rooms.views(code).room.roster.people] == [
        "Ben",
        "Grace",
    ]
