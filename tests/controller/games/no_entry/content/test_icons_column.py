import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.contract import Refused
from controller.games.no_entry.content.card import Key
from controller.games.no_entry.content.icons_column import read_keys, write_keys

NAMES = st.sampled_from(["Code", "Wi-Fi", "Social media", "2FA", "Web3", "Пароль", "密码"])
KEYS = st.lists(st.builds(Key, NAMES, st.none() | st.integers(0, 9999)), unique=True, max_size=8)


@pytest.mark.parametrize(
    "written",
    [
        "Management 1; User 3/4",
        " Management  1 ;User 3 / 4; ",
        "Management 1, User 3, 4",
        "Management 1\nUser 3\nUser 4\nuser 3",
        "Management 1 / User 3/4",
    ],
)
def test_icons_are_read_however_they_are_separated(written: str) -> None:
    assert read_keys(written) == (Key("Management", 1), Key("User", 3), Key("User", 4))


@pytest.mark.parametrize(
    "written",
    ["3", "Code 1; 2", "Code 1-3", "Code 1 2", "Code 1 User 2", "Code 1.5", "Code1/2", "Code -1"],
)
def test_what_could_mean_two_things_is_refused(written: str) -> None:
    with pytest.raises(Refused, match="is not an icon"):
        read_keys(written)


@settings(derandomize=True, deadline=None)
@given(KEYS)
def test_written_keys_read_back_the_same(keys: list[Key]) -> None:
    assert sorted(read_keys(write_keys(keys)), key=str) == sorted(keys, key=str)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("ab 12/,;-\n", max_size=12))
def test_any_text_is_refused_or_read_in_a_way_that_survives_an_export(written: str) -> None:
    try:
        keys = read_keys(written)
    except Refused:
        return
    assert read_keys(write_keys(keys)) == keys
