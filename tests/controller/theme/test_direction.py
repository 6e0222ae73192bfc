import pytest

from controller.theme.direction import text_is_rtl


@pytest.mark.parametrize(
    ("words", "at_english_table", "at_arabic_table"),
    [
        ("Sam يلعب", False, True),
        ("محمد علي wins", False, True),
        ("لا تستخدم شبكة Wi-Fi عامة", True, True),
        ("An English card, in “quotes”.", False, False),
        ("−2", False, False),
    ],
)
def test_a_text_s_direction(words, at_english_table, at_arabic_table):
    assert text_is_rtl(words, False) == at_english_table
    assert text_is_rtl(words, True) == at_arabic_table
