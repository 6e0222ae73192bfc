"""The languages that the table can speak: English, and each `locales/LANG.po`."""

import logging
import re
from contextlib import suppress
from datetime import datetime
from functools import cache
from gettext import GNUTranslations, NullTranslations
from hashlib import blake2s
from io import BytesIO
from pathlib import Path
from string import Formatter
from threading import get_native_id
from typing import TYPE_CHECKING

from controller.contract.translator import ENGLISH, IN_ENGLISH, Translator

if TYPE_CHECKING:
    from babel.messages import Message

LOCALES_FOLDER = Path(__file__).parent / "locales"
_log = logging.getLogger(__name__)
_TEMPLATE_FIELD = re.compile(r"%\([^)]*\)?\w?")
_SENTENCE = re.compile(r"[{%]|[.!?:…”)]$")
_COUNTS = frozenset({"{n}", "%(num)s"})
_COUNTS_TRIED = 200
# Every pupil's page lists these, and Babel would keep a megabyte or two of data to name each.
_OWN_NAMES = {
    "en": "English",
    "ar": "العربية",
    "es": "Español",
    "fr": "Français",
    "uk": "Українська",
}


def languages() -> list[str]:
    return ["en", *sorted(path.stem for path in LOCALES_FOLDER.glob("*.po"))]


def language_names() -> dict[str, str]:
    """Each language in its own words, by its code."""
    return {code: _OWN_NAMES.get(code) or _own_name(code) for code in languages()}


@cache
def _own_name(code: str) -> str:
    from babel import Locale, localedata

    name = Locale.parse(code).display_name if localedata.exists(code) else None
    return name[0].upper() + name[1:] if name else code


@cache
def translator(language: str) -> Translator:
    """English stands in for a language, or any one message, that is missing or cannot be used."""
    if language == "en" or language not in languages():
        return ENGLISH
    try:
        speaker = Translator(language, _loaded(LOCALES_FOLDER / f"{language}.po"))
    # The file is written by hand, and Babel and gettext fail on one in many different ways.
    except Exception as error:
        _log.warning("%s.po cannot be read, so English stands in: %s", language, error)
        return ENGLISH
    if speaker.is_rtl:
        speaker.translations.add_fallback(_LeftToRight())
    return speaker


class _LeftToRight(NullTranslations):
    """Keeps the words and punctuation of an English sentence in order on a right-to-left page."""

    def gettext(self, message: str) -> str:
        return f"{IN_ENGLISH}{message}\u2069" if _SENTENCE.search(message) else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)


def written_day(moment: datetime, language: str, form: str = "long") -> str:
    from babel.dates import format_date

    return format_date(moment, form, _locale(language))


def written_time(moment: datetime, language: str) -> str:
    from babel.dates import format_time

    return format_time(moment.time(), "short", locale=_locale(language))


def _locale(language: str) -> str:
    """The product's English is British, and Babel's plain `en` is American."""
    from babel.localedata import exists

    return language if language != "en" and exists(language) else "en_GB"


def placeholders(pattern: str) -> set[str]:
    """What a translation must keep: `{fields}` in Python, and `%(fields)s` in templates."""
    try:
        parts = list(Formatter().parse(pattern))
    except ValueError:
        return {"a lone { or }"}
    fields = {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{form}" if form else "") + "}"
        for _, name, form, conversion in parts
        if name is not None
    }
    return fields | set(_TEMPLATE_FIELD.findall(pattern))


def fault_in(message: "Message") -> str | None:
    """Why a translation cannot be used. Some forms of a plural may leave the count out."""
    english = [placeholders(form) for form in _forms(message.id)]
    forms = _forms(message.string)
    if not all(forms):
        return "a plural form is empty" if any(forms) else None
    given = [placeholders(form) for form in forms]
    known, used = set.union(*english), set.union(*given)
    always = set.intersection(*english) - (_COUNTS if message.pluralizable else frozenset())
    if extra := used - known:
        return f"it has {', '.join(sorted(extra))}, which the English lacks"
    if missing := (known - used) | (always - set.intersection(*given)):
        return f"it lacks {', '.join(sorted(missing))}"
    return None


def _forms(words: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [words] if isinstance(words, str) else list(words or ("",))


def _loaded(path: Path) -> GNUTranslations:
    """Parsing a catalogue is slow, so a faultless one is kept compiled, as Python keeps modules."""
    source, kept = path.read_bytes(), path.parent / "__pycache__" / f"{path.stem}.mo"
    digest = blake2s(source).digest()
    with suppress(OSError):
        # The digest comes last, so a file that was cut short is not used.
        if (compiled := kept.read_bytes()).endswith(digest):
            return GNUTranslations(BytesIO(compiled))
    compiled, faultless = _compiled(source, path.name)
    translations = GNUTranslations(BytesIO(compiled))
    # A faulty plural rule must fail here, not in the middle of a lesson.
    for count in range(_COUNTS_TRIED):
        translations.ngettext("", "", count)
    if faultless:
        with suppress(OSError):
            kept.parent.mkdir(exist_ok=True)
            draft = kept.with_suffix(f".{get_native_id()}")
            draft.write_bytes(compiled + digest)
            draft.replace(kept)
    return translations


def _compiled(source: bytes, name: str) -> tuple[bytes, bool]:
    """The messages that can be used, and whether none had a fault."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    catalogue, faultless = read_po(BytesIO(source), abort_invalid=True), True
    for message in [message for message in catalogue if message.id]:
        if fault := fault_in(message):
            faultless = False
            _log.warning("%s:%s stays in English: %s.", name, message.lineno, fault)
        if fault or not any(_forms(message.string)):
            catalogue.delete(message.id, message.context)
    compiled = BytesIO()
    write_mo(compiled, catalogue, use_fuzzy=False)
    return compiled.getvalue(), faultless


if __name__ == "__main__":
    # The installer runs this, because the service may not write beside its own code.
    for each in languages():
        translator(each)
