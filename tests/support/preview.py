"""A game's pages with no daemon: build a view from a state, and open it in a browser."""

import json
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Page, Route

from controller.catalogue import Catalogue
from controller.contract import BELL_KEY, TABLE, Event, seat_actor
from controller.contract.game import AnyGame
from controller.contract.views import Countdown, Me, News, RoomInfo, SeatInfo, View
from controller.station.display import OutputSettings
from tests.support.browser import HOST, ready
from web_admin.http.headers import SAFETY_HEADERS
from web_admin.rendering.assets import Assets
from web_admin.rendering.renderer import PageContext, Renderer, Surface

NAMES = ("Ada", "Bilal", "Chen", "Dara", "Emeka", "Freya", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lu")
AROUND = PageContext(OutputSettings(), "http://192.168.4.1:8080")


def view_of(
    game: AnyGame,
    state: Any,
    seat: int | None,
    seats: int,
    events: Sequence[Event] = (),
    station: bool = True,
) -> View[Any]:
    """Much as a room would frame it. With no seat, it is the table's view."""
    choices = game.choices(state, seat_actor(seat) if seat else TABLE)
    result = game.result(state)
    heard = [event for event in events if event.audience is None or seat in event.audience]
    news = [News(n, e.text, e.audience is not None, e.cue) for n, e in enumerate(heard, 1)]
    steps = [timer.seconds for timer in game.timers(state) if timer.key != BELL_KEY]
    return View(
        phase=game.phase(state),
        over=result is not None,
        paused=False,
        seats=tuple(SeatInfo(n, NAMES[n - 1], False, n) for n in range(1, seats + 1)),
        choices=choices.ready,
        stamp="stamp",
        events=tuple(news[-20:]),
        game=game.view(state, seat),
        room=RoomInfo("KXMP", game.id, game.about.title, 1, {}, seats, seats, True, station),
        me=Me(seat, NAMES[seat - 1]) if seat else None,
        prompt=choices.prompt,
        secret_prompt=choices.secret_prompt,
        result=result,
        questions=game.report(state, events).questions if result else (),
        timer=Countdown(min(steps) * 0.7, min(steps), "step", 0, 754) if steps else None,
    )


class Preview:
    """Serves one page under the real content security policy. `posted` gathers its requests."""

    def __init__(
        self, page: Page, catalogue: Catalogue, output: OutputSettings = AROUND.output
    ) -> None:
        self.page = page
        self._around = AROUND._replace(output=output)
        self.posted: list[dict[str, Any]] = []
        self.refusal: str | None = None
        self.refusal_is_secret = False
        self.renderer = Renderer(catalogue)
        self._assets = Assets(catalogue)
        self._html = ""
        self._surface: Surface = "phone"
        page.route("**/*", self._answer)

    def show(self, view: View[Any], surface: Surface = "phone") -> Page:
        self._surface = surface
        return self.show_page(
            "pages/room.html",
            room=view.room,
            surface=surface,
            files=self.renderer.game_files(view.room.game),
            fragment=self.renderer.fragment(view, surface, self._around),
            moves_url="/moves",
            stream_url=None,
        )

    def show_page(self, template: str, **context: object) -> Page:
        self._html = self.renderer.page(template, self._around.output, **context)
        self.page.goto(f"http://{HOST}/")
        return ready(self.page)

    def update(self, view: View[Any], first: bool = False) -> None:
        """As if the stream had sent this view. What is in a `first` message is not news."""
        fragment = str(self.renderer.fragment(view, self._surface, self._around))
        show = "given => import('/static/js/live.js').then(live => live.show(...given))"
        self.page.evaluate(show, [fragment, first])

    def _answer(self, route: Route) -> None:
        path = urlsplit(route.request.url).path
        if path == "/":
            route.fulfill(body=self._html, content_type="text/html", headers=SAFETY_HEADERS)
        elif path == "/moves":
            self.posted.append(json.loads(route.request.post_data or ""))
            error = {"message": self.refusal, "secret": self.refusal_is_secret}
            reply = {"stamp": self.posted[-1]["stamp"], "error": error}
            route.fulfill(status=409 if self.refusal else 200, json=reply)
        elif asset := self._assets.get(path.removeprefix("/static/")):
            route.fulfill(body=asset.body, content_type=asset.content_type)
        else:
            route.fulfill(status=404)
