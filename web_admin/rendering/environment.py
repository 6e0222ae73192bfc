"""One Jinja environment for each language, in which `Text` prints as its sentence."""

import re
from functools import lru_cache
from math import ceil
from pathlib import Path
from typing import Any

import msgspec
from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
)
from jinja2.ext import Extension
from markupsafe import Markup, escape

from controller import languages
from controller.catalogue import Catalogue
from controller.contract import Text
from controller.contract.choices import Offer
from controller.contract.translator import Translator
from controller.lessons.group_names import group_colour, group_name
from controller.station.aloud import voice_volume
from controller.station.get_help import TELL_AN_ADULT, help_lines
from controller.station.music import music_for
from controller.theme.direction import has_rtl, language_is_rtl
from controller.theme.icons import BRAND_ICON
from controller.theme.palette import OPTION_HUES, screen_hex, seat_look
from web_admin.rendering import art, viewing
from web_admin.rendering.compiler import QuickEnvironment, SharedCode, trusted
from web_admin.rendering.regions import RegionCache

_TEMPLATES = Path(__file__).parents[1] / "templates"
_FIELD = re.compile(r"%(?:\((\w+)\)s|%)")
_INDENT = re.compile(r"\n +")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def make_environment(
    catalogue: Catalogue, translator: Translator, code: SharedCode | None = None
) -> Environment:
    words = _Words(_Isolating(translator.language, translator.translations))
    environment = QuickEnvironment(
        loader=_loader(catalogue),
        auto_reload=False,
        cache_size=-1,
        bytecode_cache=code,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
        extensions=["jinja2.ext.i18n", _Unindented],
        finalize=words.say,
    )
    environment.policies["ext.i18n.trimmed"] = True
    environment.newstyle_gettext = True  # type: ignore[attr-defined]
    environment.filters.update(say=words.say, json=words.json, clock=_clock)
    environment.globals.update(
        _=words.gettext,
        gettext=words.gettext,
        ngettext=words.ngettext,
        pgettext=words.pgettext,
        move=words.move,
        region=RegionCache().region,
        why=words.why,
        language=translator.language.replace("_", "-"),
        direction="rtl" if language_is_rtl(translator.language) else "ltr",
        language_names=languages.language_names,
        brand_icon=BRAND_ICON,
        icon=art.icon,
        svg_icon=art.svg_icon,
        picture=art.picture,
        picture_url=art.picture_url,
        svg_picture=art.svg_picture,
        qr=art.qr,
        music_for=music_for,
        help_lines=help_lines,
        tell_an_adult=TELL_AN_ADULT,
        group_name=group_name,
        group_colour=group_colour,
        option_hues=OPTION_HUES,
        voice_volume=voice_volume,
        in_both_languages=words.in_both_languages,
        hex=screen_hex,
        seat_look=seat_look,
        look=lambda seat: seat_look(viewing.seat_info(seat).look),
        seat_info=viewing.seat_info,
        latest_news=viewing.latest_news,
        offer=viewing.offer,
        offers=viewing.offers,
        open_offers=viewing.open_offers,
        move_type=viewing.move_type,
        grouped=viewing.grouped,
    )
    environment.globals["ui"] = environment.get_template("ui.html").module
    return environment


def _loader(catalogue: Catalogue) -> BaseLoader:
    """A game's templates are named `GAME-ID/FILE`."""
    games = {id: FileSystemLoader(catalogue.folder(id) / "templates") for id in catalogue}
    return ChoiceLoader([FileSystemLoader(_TEMPLATES), PrefixLoader(games)])


class _Unindented(Extension):
    """A template's indents are for its readers, and need not be sent to every phone."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return _INDENT.sub("\n", source)


@lru_cache(maxsize=4096)
def _as_html(pattern: str) -> Markup:
    return Markup(pattern.translate(_ENTITIES))


def _clock(seconds: float) -> str:
    whole = ceil(seconds)
    return f"{whole // 60}:{whole % 60:02}" if whole >= 60 else str(whole)


class _Isolating(Translator):
    """Keeps a name that runs the other way from pulling the words beside it out of order."""

    def set_apart(self, words: str) -> str:
        mixed = language_is_rtl(self.language) or (not words.isascii() and has_rtl(words))
        return f"\u2068{words}\u2069" if mixed and words else words


class _Words:
    """The template functions that speak one language."""

    def __init__(self, translator: Translator) -> None:
        self._translator = translator

    def say(self, value: Any) -> Any:
        if isinstance(value, Text):
            return self._translator.say(value, viewing.current_names())
        return value

    def json(self, value: object) -> str:
        return msgspec.json.encode(value, enc_hook=self.say).decode()

    def gettext(self, message: str, /, **values: object) -> Markup:
        return self._fill(self._translator.translations.gettext(message), values)

    def pgettext(self, context: str, message: str, /, **values: object) -> Markup:
        return self._fill(self._translator.translations.pgettext(context, message), values)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> Markup:
        pattern = self._translator.translations.ngettext(singular, plural, count)
        return self._fill(pattern, {"num": count, **values})

    def in_both_languages(self, titles: list[Text], other: str) -> dict[str, str]:
        """From each title as this page has it to the same in the other language, if it differs."""
        pairs = ((self.say(title), languages.translator(other).say(title)) for title in titles)
        return {own: theirs for own, theirs in pairs if own.strip("\u2068\u2069") != theirs}

    def move(self, what: object, confirm: object = None) -> Markup:
        """The attributes that make an element post a choice, a move or a move's plain fields."""
        if isinstance(what, Offer):
            confirm = confirm or (what.label if what.confirm else None)
            what = what.move
        attributes = f'data-move="{escape(self.json(what))}"'
        if confirm:
            attributes += f' data-confirm="{escape(self.say(confirm))}"'
        return trusted(attributes)

    def why(self, reason: object) -> Markup:
        """The attribute that makes an element say, when tapped, why it cannot be played."""
        return trusted(f'data-why="{escape(self.say(reason))}"')

    def _fill(self, pattern: str, values: dict[str, object]) -> Markup:
        """A translation is plain words: its quotation marks and percent signs break nothing."""

        if "%" not in pattern:
            return _as_html(pattern)

        def filled(field: re.Match[str]) -> str:
            if not field[1]:
                return "%"
            value = values[field[1]]
            plain = type(value) is str
            return escape(self._translator.set_apart(str(value)) if plain else self.say(value))

        return trusted(_FIELD.sub(filled, str(_as_html(pattern))))
