"""Whether a language, or one piece of text, is read from right to left."""

import unicodedata
from functools import cache


@cache
def language_is_rtl(language: str) -> bool:
    if language == "en":
        return False  # Loading Babel's data to hear so would take megabytes.
    from babel import Locale, localedata

    return localedata.exists(language) and Locale.parse(language).text_direction == "rtl"


def has_rtl(words: str) -> bool:
    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in words)


def text_is_rtl(words: str, in_rtl_language: bool) -> bool:
    """The first letter is a poor guide, because many sentences start with a pupil's name.

    Text with right-to-left letters follows the table's language. At a left-to-right table it is
    still read from the right if more than two in three of its words are, as on an Arabic card.
    """
    if words.isascii():
        return False
    rtl = [has_rtl(word) for word in words.split() if any(map(str.isalpha, word))]
    return any(rtl) if in_rtl_language else 3 * sum(rtl) > 2 * len(rtl)
