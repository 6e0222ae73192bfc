import pytest

from controller.problems import Malformed


@pytest.mark.parametrize(
    ("setting", "typed", "kept"),
    [
        ("address", " Table.School.local ", "table.school.local"),
        ("address", "http://table.school.local/", "table.school.local"),
        ("address", "192.168.1.30", "192.168.1.30"),
        ("address", " ", ""),
        ("public_url", "HTTPS://Table.School.test:443/", "https://table.school.test"),
        ("public_url", "http://10.0.0.7:8000", "http://10.0.0.7:8000"),
    ],
)
def test_an_address_is_understood_as_people_type_it(table, setting, typed, kept):
    table.app.settings.change({setting: typed})
    assert getattr(table.app.settings.current, setting) == kept


def test_a_wrong_address_is_refused_in_plain_words_and_changes_nothing(table):
    refusals = {
        ("address", "four numbers from 0 to 255"): ("192.168.1.300", "192.168.1", "010.1.1.1"),
        ("address", "is not a name"): ("...", "-table", "my table", "a..b", "x" * 64, "tâble"),
        ("address", "cannot reach"): ("localhost", "127.0.0.1", "0.0.0.0", "255.255.255.255"),
        ("address", "set the public URL"): ("https://table.test", "table.test:8080", "a/b"),
        ("public_url", "whole web address"): (
            "table.test", "ftp://a", "https://", "https://a:99999", "https://u:p@a", "http://[",
        ),
        ("public_url", "not a folder"): ("https://school.test/table", "https://a?b"),
        ("public_url", "four numbers"): ("https://192.168.1.300",),
    }  # fmt: skip
    before = table.app.settings.current
    for (setting, words), wrong in refusals.items():
        for typed in wrong:
            with pytest.raises(Malformed) as refusal:
                table.app.settings.change({setting: typed})
            assert words in table.app.translator.say(refusal.value.reason), typed
    assert table.app.settings.current == before
