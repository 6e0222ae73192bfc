import pytest

from controller.contract import Piece
from controller.games.no_entry.content.deck import DECK
from controller.lights.layers import DARK
from controller.problems import Conflict, NotFound
from controller.setup.enrolment import Enrolment, TagLookup, TagTools
from controller.setup.tag_coverage import count_tags

FIRST, SECOND, THIRD = (card.id for card in DECK.cards[:3])


def uid(n):
    return f"04{n:06X}"


def tools(table):
    app = table.app
    return TagTools(app.library, app.store.tags, app.translator, app.refresh)


def coverage(table, name="no-entry"):
    return count_tags(table.app.library, table.app.store.tags, name)


def enrol(table, name="no-entry", *, optional=False, piece=None):
    found = coverage(table, name)
    queue = [found.piece(piece)] if piece else found.due(optional=optional)
    table.app.setup_runner.begin(Enrolment(tools(table), found, queue, replacing=bool(piece)))


def tap(table, *numbers):
    for number in numbers:
        table.app.api_inputs.tap(uid(number))


def stored(table):
    return {int(tag[2:], 16): piece.id for tag, piece in table.app.store.tags.all().items()}


def test_each_tap_is_stored_beeps_and_names_the_next_card(table):
    enrol(table)
    assert table.display.scene.subject == DECK.cards[0].title
    tap(table, 1)
    assert (table.display.scene.subject, table.display.scene.done) == (DECK.cards[1].title, 1)
    assert (stored(table), table.app.api_inputs.sounds()[-1][0]) == ({1: FIRST}, "accepted")


def test_the_buttons_skip_and_go_back_and_a_new_tap_corrects_the_old(table):
    enrol(table)
    table.choose("Skip")
    tap(table, 1)
    table.choose("Back")
    tap(table, 2, 3)
    assert stored(table) == {2: SECOND, 3: THIRD}


def test_after_a_restart_it_resumes_with_what_is_missing(table):
    enrol(table)
    tap(table, 1)
    table.choose("Skip")
    tap(table, 3)
    table.restart()
    enrol(table)
    assert (table.display.scene.subject, table.display.scene.total) == (DECK.cards[1].title, 54)


@pytest.mark.parametrize(("answer", "owner"), [("Leave it as it is", FIRST), ("Move it", SECOND)])
def test_a_tag_in_use_asks_first(table, answer, owner):
    enrol(table)
    tap(table, 1, 1)
    assert DECK.cards[0].title in table.display.scene.hint
    assert stored(table) == {1: FIRST}
    table.choose(answer)
    assert stored(table) == {1: owner}


def test_another_tag_answers_the_question_too(table):
    enrol(table)
    tap(table, 1, 1, 2)
    assert stored(table) == {1: FIRST, 2: SECOND}


def test_a_second_set_is_added_beside_the_first(table):
    for numbers in (range(12), range(12, 17)):
        enrol(table, "surf-vival")
        tap(table, *numbers)
    pawns = coverage(table, "surf-vival")
    assert (pawns.whole_sets(), len(pawns.due()), pawns.missing()) == (1, 7, [])
    assert pawns.piece("pawn-1").uids == (uid(0), uid(12))


def test_a_card_of_the_first_set_does_not_count_towards_the_second(table):
    for numbers in (range(12), [0]):
        enrol(table, "surf-vival")
        tap(table, *numbers)
    assert (table.display.scene.done, len(stored(table))) == (0, 12)
    assert "enrolled already" in table.display.notice.words


@pytest.mark.parametrize(
    ("before", "taps", "after"),
    [
        ([1], [9], [9]),
        ([1, 2], [9], [1, 2]),
        ([1, 2], [2, 9], [2, 9]),
        ([1, 2, 3], [3, 3, 1, 9], [1, 3, 9]),
    ],
)
def test_a_replacement_frees_the_lost_tag_alone(table, before, taps, after):
    table.app.store.tags.bind({uid(n): Piece("no-entry", FIRST) for n in before})
    enrol(table, piece=FIRST)
    tap(table, *taps)
    assert sorted(stored(table)) == after


def test_each_board_point_is_lit_in_turn(table):
    enrol(table, "surf-vival", optional=True)
    for number, piece in enumerate(coverage(table, "surf-vival").due(optional=True)[:2]):
        table.advance(10)
        lit = [point for point, colour in table.app.station.points.items() if colour != DARK]
        assert lit == [piece.info.point]
        tap(table, number)


def test_the_last_card_makes_no_move_in_the_room_at_the_table(table):
    code = table.open("no-entry")
    enrol(table, piece=FIRST)
    before = table.rooms.views(code).room
    tap(table, 1, 1)
    assert table.display.notice.words.startswith("That is")
    assert table.rooms.views(code).room is before


def test_a_tag_can_be_asked_about(table):
    table.app.store.tags.bind({uid(1): Piece("no-entry", FIRST)})
    table.app.setup_runner.begin(TagLookup(tools(table)))
    tap(table, 1)
    scene = table.display.scene
    assert (scene.subject, scene.hint) == (DECK.cards[0].title, f"No-Entry, tag {uid(1)}")


def test_a_phone_is_refused_with_the_reason_and_the_same_card_is_still_asked_for(table):
    enrol(table)
    with pytest.raises(Conflict, match=r"phone or a bank card\. Its number changes"):
        table.app.api_inputs.tap("08A1B2C3")
    assert (stored(table), table.app.api_inputs.sounds()[-1][0]) == ({}, "refused")
    tap(table, 1)
    assert stored(table) == {1: FIRST}


def test_looking_a_phone_up_says_what_it_is(table):
    table.app.setup_runner.begin(TagLookup(tools(table)))
    with pytest.raises(NotFound, match="phone or a bank card"):
        table.app.api_inputs.tap("08A1B2C3")
    assert table.display.scene.subject == "Not a tag"


def test_in_play_a_phone_is_named_and_a_stored_tag_like_it_still_counts(table):
    table.app.store.tags.bind({"08000001": Piece("no-entry", FIRST)})
    table.restart()
    with pytest.raises(NotFound, match="phone or a bank card, not a piece of the game"):
        table.app.api_inputs.tap("08A1B2C3")
    with pytest.raises(Conflict, match="Start a game first"):
        table.app.api_inputs.tap("08000001")
