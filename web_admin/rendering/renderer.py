"""Draws pages, and the regions of them that a stream keeps up to date."""

import logging
import threading
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from jinja2 import Environment, TemplatesNotFound
from markupsafe import Markup
from msgspec.structs import replace

from controller.catalogue import Catalogue
from controller.contract import Cue, Text
from controller.contract.glossary import COMMON_TERMS
from controller.contract.parts import Presenter, load_part
from controller.contract.views import News, View
from controller.languages import translator
from controller.station.display import NO_NETWORK, OutputSettings
from web_admin.rendering.compiler import SharedCode
from web_admin.rendering.environment import make_environment
from web_admin.rendering.onlookers import Onlookers
from web_admin.rendering.regions import DrawnPage, Part, Regions, assembled, digest, in_regions
from web_admin.rendering.viewing import viewing

Surface = Literal["phone", "board"]
_FRAME = "frames/room.html"
_log = logging.getLogger(__name__)


class PageContext(NamedTuple):
    """What a fragment needs beyond its view.

    `address` is where phones reach this table. While it is "", `no_address` says why.
    """

    output: OutputSettings
    address: str
    no_address: Text = NO_NETWORK


class _Feed(NamedTuple):
    """A viewer's events, and those that were `told` to all: a private one must not stir a phone."""

    events: tuple[News, ...] = ()
    told: tuple[News, ...] = ()
    key: bytes = digest(())


class Renderer:
    """Unless `forgiving`, it lets a fault in a game's templates or presenter through."""

    def __init__(self, catalogue: Catalogue, *, forgiving: bool = False) -> None:
        self._catalogue = catalogue
        self._forgiving = forgiving
        self._faults: set[str] = set()
        self._environments: dict[str, Environment] = {}
        self._code = SharedCode()
        self._prepared: set[str] = set()
        self._preparing = threading.Lock()
        self._last_feed = _Feed()
        self._onlookers = Onlookers()

    def environment(self, language: str) -> Environment:
        if language not in self._environments:
            made = make_environment(self._catalogue, translator(language), self._code)
            self._environments[language] = made
        return self._environments[language]

    def prepare(self, game: str, language: str) -> None:
        """Compiles a game's templates now, or its first move would wait for that."""
        with self._preparing:
            if game in self._prepared:
                return
            self._prepared.add(game)
            for path in (self._catalogue.folder(game) / "templates").glob("*.html"):
                # A faulty one is reported when a page needs it.
                with suppress(Exception):
                    self.environment(language).get_template(f"{game}/{path.name}")

    def page(self, name: str, output: OutputSettings, /, **context: object) -> str:
        template = self.environment(output.language).get_template(name)
        return template.render(context, output=output)

    def page_regions(self, name: str, output: OutputSettings, /, **context: object) -> Regions:
        """The regions of a template that extends `frames/frame.html` and shows no room."""
        return in_regions(lambda: self.page(name, output, **context), name)

    def fragment(
        self, view: View[Any], surface: Surface, around: PageContext, **extra: object
    ) -> Markup:
        """The live part of a room's page, whole."""
        return assembled(self.regions(view, surface, around, None, **extra))

    def regions(
        self,
        view: View[Any],
        surface: Surface,
        around: PageContext,
        before: DrawnPage | None = None,
        /,
        **extra: object,
    ) -> DrawnPage:
        """`before` is this viewer's last page, which may save work.

        `extra` gives the frame more values, such as a practice step's `pointer`.
        """
        if view.game is None:
            return self._draw(["frames/lobby.html"], view, surface, around, extra)
        seated = surface == "phone" and view.me is not None and view.me.seat is not None

        def draw(view: View[Any], part: Part = "whole") -> DrawnPage:
            pages = ("phone", "board") if seated else ("board",)
            names = [*(f"{view.room.game}/{page}.html" for page in pages), _FRAME]
            return self._draw(names, view, surface, around, extra, presenter.context, part)

        try:
            presenter = self._presenter(view.room.game)
            if before is not None and seated and (onlooker := presenter.onlooker(view)):
                return self._onlookers.page(before, view, onlooker, (around, extra), draw)
            return draw(view)
        except Exception as error:
            self._forgive(view, error)
        return self._draw(["frames/plain.html"], view, surface, around, extra)

    def host_part(self, view: View[Any], around: PageContext) -> Markup:
        """What the game adds to its room's card on the teacher's page, if anything."""
        try:
            return assembled(self._draw([f"{view.room.game}/host.html"], view, "board", around, {}))
        except TemplatesNotFound:
            pass
        except Exception as error:
            self._forgive(view, error)
        return Markup()

    def game_files(self, game: str) -> dict[str, bool]:
        """Which of `game.css` and `game.js` a page of this game should load."""
        static = self._catalogue.folder(game) / "static"
        return {kind: (static / f"game.{kind}").is_file() for kind in ("css", "js")}

    def _forgive(self, view: View[Any], error: Exception) -> None:
        """The log gets each place once, and never the words, which may be secret."""
        if not self._forgiving:
            raise error
        where = "".join(traceback.format_tb(error.__traceback__))
        if where not in self._faults:
            self._faults.add(where)
            _log.error("A page of %s failed: %s\n%s", view.room.game, type(error).__name__, where)

    def _draw(
        self,
        names: list[str],
        view: View[Any],
        surface: Surface,
        around: PageContext,
        extra: Mapping[str, object],
        presented: Callable[[View[Any]], Mapping[str, object]] = lambda view: {},
        part: Part = "whole",
    ) -> DrawnPage:
        template = self.environment(around.output.language).select_template(names)
        game = self._catalogue[view.room.game]
        terms = (*game.terms, *COMMON_TERMS)
        feed = self._feed(view.events)
        context = {
            "frame": _FRAME,
            "view": view,
            "game": view.game,
            "room": view.room,
            "seat": view.me.seat if view.me else None,
            "about": game.about,
            "can_practise": bool(view.me and view.room.phones and game.practice),
            "glossary_terms": terms,
            "table_titles": lambda: [
                *(piece.title for piece in game.pieces(game.built_in_deck)),
                *(term.word for term in terms),
            ],
            "surface": surface,
            "output": around.output,
            "address": around.address,
            "no_address": around.no_address,
            "frame_page": template.name,
            "frame_feed": feed,
            "frame_news": lambda: self._sounded(feed, game.id, surface, around.output.calm),
        }
        with viewing(view):
            context.update(presented(view), **extra)
            scope = (view.room.game, surface, view.seats)
            return in_regions(lambda: template.render(context), *scope, part=part)

    def _feed(self, events: tuple[News, ...]) -> _Feed:
        """Most viewers have the very events that the one before them had."""
        if (feed := self._last_feed).events is not events:
            told = tuple(news for news in events if not news.private)
            feed = self._last_feed = _Feed(events, told, digest(told))
        return feed

    def _presenter(self, game: str) -> Presenter[Any]:
        return load_part(self._catalogue[game].parts.presenter, Presenter) or Presenter()

    def _sounded(self, feed: _Feed, game: str, surface: Surface, calm: bool) -> list[object]:
        """What the script may announce and sound."""
        heard = self._presenter(game).phone_cues if surface == "phone" else None

        def sounded(cue: Cue | None) -> Cue | None:
            if cue is None or (heard is not None and cue.name not in heard):
                return None
            style = self._catalogue.cues.get(cue.name)
            return replace(cue, name=style.calm) if calm and style and style.calm else cue

        return [
            {"number": news.number, "text": news.text, "cue": sounded(news.cue)}
            for news in feed.told
        ]
