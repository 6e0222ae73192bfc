import pytest

from controller.contract import seat_actor
from controller.games.cybersafety.rules.moves import Play
from tests.support.cybersafety import laid_out

ME = seat_actor(1)
PRIVACY = {"named": "privacy"}
DREW = {"drew": True}
either_way = pytest.mark.parametrize("cards", ["table", "phones"])


@either_way
@pytest.mark.parametrize(
    ("top", "how", "card", "in_force"),
    [
        pytest.param("scams-5", {}, "scams-6", "scams", id="C5"),
        pytest.param("scams-5", {}, "privacy-5", "privacy", id="C7"),
        pytest.param("scams-8", {}, "passwords-8", "passwords", id="C9"),
        pytest.param("change-1", PRIVACY, "privacy-1", "privacy", id="C14-number"),
        pytest.param("change-1", PRIVACY, "privacy-minus-1", "privacy", id="C14-minus"),
        pytest.param("scams-minus-1", {}, "scams-1", "scams", id="C18-number"),
        pytest.param("scams-minus-1", {}, "privacy-minus-1", "privacy", id="C18-minus"),
        pytest.param("scams-minus-1", {}, "change-1", "scams", id="C18-change"),
        pytest.param("scams-5", DREW, "scams-7", "scams", id="C20-number"),
        pytest.param("scams-5", DREW, "scams-minus-1", "scams", id="C20-minus"),
        pytest.param("scams-5", DREW, "change-1", "scams", id="C20-change"),
        pytest.param("scams-5", DREW, "scams-1", "scams", id="G7"),
    ],
)
def test_a_card_that_fits_goes_on_top(cards, top, how, card, in_force):
    match = laid_out(top, [card, "responding-2"], cards=cards, **how)
    match.tap(card, actor=ME)
    assert (match.state.played[-1], match.view().category.id) == (card, in_force)


@either_way
@pytest.mark.parametrize(
    ("top", "how", "card", "reason"),
    [
        pytest.param(
            "scams-5",
            {},
            "scams-3",
            "Scams 3 is too low. Play Scams 6 or higher, or another 5.",
            id="C6",
        ),
        pytest.param(
            "scams-5",
            {},
            "privacy-6",
            "Privacy 6 does not fit: it is in another category.",
            id="C8",
        ),
        pytest.param("scams-8", {}, "privacy-minus-1", "Play another 8, or a change", id="C11"),
        pytest.param("change-1", PRIVACY, "scams-7", "Play any Privacy number.", id="C15"),
        pytest.param("scams-minus-1", {}, "privacy-4", "Play any Scams number", id="C19"),
        pytest.param("scams-5", DREW, "privacy-5", "Play any Scams number.", id="G8"),
        pytest.param("scams-minus-1", {}, "scams-minus-2", "myth of another category", id="G14"),
        pytest.param(None, {}, "change-1", "cannot open the game", id="R3-change"),
        pytest.param(None, {}, "scams-minus-1", "cannot open the game", id="R3-minus"),
    ],
)
def test_a_card_that_does_not_fit_is_told_what_would(cards, top, how, card, reason):
    match = laid_out(top, [card, "responding-2"], cards=cards, **how)
    assert reason in match.refusal(card, ME)


@either_way
@pytest.mark.parametrize(
    ("top", "play"),
    [
        pytest.param("scams-2", ("scams-3", "scams-6", "scams-8"), id="G5-gaps"),
        pytest.param("scams-2", ("privacy-2", "privacy-7"), id="G5-run-from-a-match"),
        pytest.param("scams-2", ("privacy-2", "passwords-2", "responding-2"), id="G6-set"),
    ],
)
def test_a_run_or_a_set_is_one_turn(cards, top, play):
    match = laid_out(top, [*play, "change-1"], cards=cards)
    match.play(Play(play), ME)
    view = match.view()
    assert (view.hand_sizes[0], view.turn, len(view.laid)) == (1, 2, len(play))


@either_way
@pytest.mark.parametrize(
    ("top", "play"),
    [
        pytest.param(None, ("scams-4", "scams-2"), id="C4"),
        pytest.param(None, ("scams-4", "privacy-4"), id="no-set-at-the-opening"),
        pytest.param("scams-2", ("privacy-2", "passwords-2", "passwords-3"), id="G6-set-then-run"),
        pytest.param("scams-2", ("privacy-2", "privacy-3", "passwords-3"), id="G6-run-then-set"),
        pytest.param("scams-2", ("scams-3", "privacy-3"), id="G6-set-of-a-new-number"),
        pytest.param("scams-2", ("scams-3", "scams-minus-1"), id="minus-after-a-number"),
        pytest.param("scams-2", ("scams-minus-1", "scams-3"), id="number-after-a-minus"),
        pytest.param("scams-2", ("scams-3", "change-2"), id="change-after-a-number"),
        pytest.param("scams-2", ("change-2", "change-3"), id="C17"),
    ],
)
def test_other_mixtures_are_refused_whole(cards, top, play):
    match = laid_out(top, [*play, "change-1"], cards=cards)
    assert match.refusal(Play(play), ME)
    match.play(Play(play[:-1]), ME)
