import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.problems import Conflict, Malformed
from controller.rooms.lifecycle import MOST_PEOPLE
from controller.rooms.name_words import words_by_language
from controller.rooms.names import checked_name, made_up_name


@pytest.mark.parametrize(
    "name",
    [
        "sam ",
        "Sam\u200b",
        "\u202eSAM",
        "Ｓａｍ",
        "S am",
        "Sam\u3164",
        "Sam\u180b",
        "Sam\U000e0100",
        "S\u0430m",
        "Sa\u039c",
    ],
)
def test_names_that_look_alike_are_one_name(name):
    with pytest.raises(Conflict, match="already called"):
        checked_name(name, ["Sam"])


REAL_NAMES = (
    """
Cassie, Dickens, Scunthorpe, Zoë, 李明, Sam 455,
P155, Bit Chen, Niggli, Ana L, Analise, Hancock, Cockburn,
Sexton, Essex, Titus, Tiit, Kshitij, Yamashita, Shital, Shi Ting, Siriporn, Pornchai, Phúc, Ufuk,
Nigar, Nazir, Nazim, Pakize, Assunta, Hassan, Cumhur, Dikshit, Semen, Fagan, Dildora, McAnally,
Wankhede, Kuntz, Anna Bot, Botond, Robot, Missy, Siri, Stafford, Ghost, Семён, Сергей, Νίκος, محمد,
שרה, Nguyễn Đức, O’Brien, Alexxx, Player 1
""".replace("\n", " ")
    .strip()
    .split(", ")
)


def test_real_names_are_accepted():
    assert [checked_name(name, []) for name in REAL_NAMES] == REAL_NAMES


@pytest.mark.parametrize(
    "name",
    ["shit", "Sh1t Head", "f u c k", "xxFUCKxx", "big ass", "BigDick", "bigdick69", "xXpornXx",
     "shiiit", "KKK", "\u0405hit", "ꜱʜɪᴛ", "🅵🆄🅲🅺", "fück", "a55", "b i t c h", "Sam_the_dick",
     "n1gg3r", "SamIsADick", "Sam 🖕", "s\u200dh\u200dit"],
)  # fmt: skip
def test_rude_names_are_refused(name):
    with pytest.raises(Malformed, match="not allowed"):
        checked_name(name, [])


@pytest.mark.parametrize(
    "name", ["Teacher", "T3acher", "the teacher", "Admin1", "Mrs Jones", "Bot Bit", "B\u043etBit"]
)
def test_nobody_poses_as_staff_or_a_bot(name):
    with pytest.raises(Malformed, match="a teacher’s or a bot’s"):
        checked_name(name, [])


@pytest.mark.parametrize("name", ["علی\u200cرضا", "سارا\u200f 2", "ශ්\u200dරියා"])
def test_the_joiners_and_direction_marks_that_a_name_needs_are_kept(name):
    assert checked_name(name, []) == name
    with pytest.raises(Conflict, match="already called"):
        checked_name(name, ["".join(filter(str.isprintable, name))])


@pytest.mark.parametrize("language", words_by_language())
def test_every_made_up_name_is_allowed(language):
    names = words_by_language()[language].made_up.names
    assert len(set(names)) > MOST_PEOPLE
    assert [checked_name(name, [], made_up_only=True) for name in names] == names


@pytest.mark.parametrize(
    ("name", "cause"), [(" \u200b", "Type a nickname"), ("x" * 21, "too long")]
)
def test_an_empty_or_long_name_is_refused_with_the_cause(name, cause):
    with pytest.raises(Malformed, match=cause):
        checked_name(name, [])


def test_there_is_a_made_up_name_for_everybody():
    taken = []
    for _ in range(MOST_PEOPLE):
        taken.append(made_up_name(taken))
    assert len({checked_name(name, []) for name in taken}) == MOST_PEOPLE


@settings(derandomize=True, max_examples=200, database=None)
@given(st.text(max_size=12))
def test_a_name_that_is_accepted_is_printable_and_stays_as_it_is(typed):
    try:
        name = checked_name(typed, [])
    except Malformed:
        return
    assert checked_name(name, []) == name
    assert not set(name) & set("\n\t\x00\u202e")


def test_bots_are_named_in_the_language_of_the_table(table):
    code = table.open("cybersafety", cards="phones")
    table.move(code, "add_bot")
    assert table.view(code).names == {1: "Bot Bit"}
    table.app.settings.change({"language": "uk"})
    assert table.view(code).names == {1: "Бот Біт"}
