"""Builds the web side as one ASGI app. Flask serves everything but moves and event streams.

This is the only web module that sees the whole `Application`. It hands each part its services.
"""

import secrets
from functools import partial
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from flask import Flask, Response

from controller.app import Application
from controller.contract.translator import Translator
from controller.machine import Machine
from controller.network.reach import Reach
from controller.network.wifi import Wifi
from controller.problems import Problem
from web_admin import admin, reports, routes
from web_admin.admin.frame import AdminFrame
from web_admin.admin.network import note_visit
from web_admin.http import access, browsers, errors
from web_admin.http.compression import compressed
from web_admin.http.entrance import Entrance
from web_admin.http.headers import SAFETY_HEADERS
from web_admin.http.limits import Limits
from web_admin.http.pairing import Pairings
from web_admin.http.replies import pages
from web_admin.http.rules import LazyRule
from web_admin.http.services import Providers, give_services
from web_admin.http.visitors import Visitors
from web_admin.live.admin_triggers import AdminTriggers
from web_admin.live.asgi import App, Receive, Scope, Send, own_settings_in, send_json, send_problem
from web_admin.live.bodies import whole_body, with_body
from web_admin.live.code_guesses import CodeGuesses, refuse_if_held_up
from web_admin.live.moves import MoveRoute, room_moved_in
from web_admin.live.page_streams import PageStreams, is_page_stream
from web_admin.live.streams import Streams, streamed_room
from web_admin.live.table_feed import TableFeed
from web_admin.live.triggers import Triggers
from web_admin.panels.class_panel import ClassPanels
from web_admin.panels.host_panel import HostPanel
from web_admin.panels.room_card import RoomCards
from web_admin.panels.station_panel import StationPanel
from web_admin.rendering.assets import Assets
from web_admin.rendering.pages import Pages
from web_admin.rendering.renderer import Renderer

# A join holds its thread until it is stored, and a whole class may join in one commit.
_THREADS = 32


def create_app(app: Application) -> App:
    flask = create_flask(app)
    wsgi = cast("App", WSGIMiddleware(cast("Any", flask), workers=_THREADS))
    visitors = Visitors(app.rooms, app.staff)
    streams = Streams(app.rooms, visitors, app.presence, flask.extensions["pages"])
    page_streams = PageStreams(
        app.rooms,
        visitors,
        app.presence,
        flask.extensions["pages"],
        wsgi,
        _triggers(app),
        TableFeed(app.station),
    )
    moves = MoveRoute(app.rooms, visitors)
    guesses = CodeGuesses(app.rooms, visitors)
    entrance = Entrance(app.settings, app.staff)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        scope, send = await entrance.admit(scope, send)
        try:
            if code := streamed_room(scope):
                guesses.check(scope)
                await streams.serve(code, scope, receive, send)
                return
            if is_page_stream(scope):
                guesses.check(scope)
                await page_streams.serve(scope, receive, send)
                return
            if (body := await whole_body(flask, visitors, scope, receive)) is None:
                return
            if code := room_moved_in(scope):
                guesses.check(scope)
                await send_json(send, await moves.make(code, scope, body))
            else:
                await wsgi(*with_body(guesses.noted(scope, body), body), send)
                if scope["method"] != "GET":
                    page_streams.look_again()
        except Problem as problem:
            own = own_settings_in(visitors, scope)
            await send_problem(send, problem, flask.extensions["pages"].read_with(own).translator)

    return serve


def create_flask(app: Application) -> Flask:
    flask = Flask(__name__, static_folder=None, template_folder=None)
    flask.url_rule_class = LazyRule
    flask.config["PROVIDE_AUTOMATIC_OPTIONS"] = False
    renderer = Renderer(app.catalogue, forgiving=True)
    flask.extensions["pages"] = Pages(renderer, app.settings, lambda: app.reach)
    flask.before_request(partial(access.guard, Visitors(app.rooms, app.staff)))
    flask.before_request(refuse_if_held_up)
    flask.after_request(compressed)
    flask.after_request(browsers.marked)
    flask.after_request(_with_safety_headers)
    if app.wifi:
        flask.after_request(partial(note_visit, app.wifi))
    flask.register_error_handler(Exception, errors.answer)
    for blueprint in (*routes.BLUEPRINTS, *admin.BLUEPRINTS, *reports.BLUEPRINTS):
        flask.register_blueprint(blueprint)
    give_services(flask, _providers(app))
    return flask


def _triggers(app: Application) -> Triggers:
    return Triggers(
        app.rooms,
        app.overview,
        app.presence,
        app.station,
        StationPanel(app.rooms, app.controllers, app.remote_stations),
        app.retention,
        app.practices,
        app.tablets,
        AdminTriggers(
            app.station,
            app.remote_stations,
            app.backups,
            app.support,
            app.calendar,
            lambda: app.wifi,
            lambda: app.reach,
            app.store.database.any_changes,
        ),
    )


def _providers(app: Application) -> Providers:
    """Everything that a route may ask for, by type."""
    cards = RoomCards(app.catalogue, app.library, app.presence)
    class_panels = ClassPanels(app.rooms, app.overview, app.presence, app.catalogue)
    stations = StationPanel(app.rooms, app.controllers, app.remote_stations)
    services = (
        AdminFrame(app.setup_runner, app.station, run=secrets.token_hex(4)),
        Assets(app.catalogue),
        HostPanel(
            app.rooms, app.station, cards, class_panels, stations, app.idle_rooms, app.retention
        ),
        Limits(),
        Pairings(),
        cards,
        class_panels,
        stations,
        app.api_inputs,
        app.backups,
        app.calendar,
        app.catalogue,
        app.checklist,
        app.lesson_archive,
        app.lessons,
        app.controllers,
        app.deck_editor,
        app.idle_rooms,
        app.launcher,
        app.library,
        app.main_controller,
        app.practices,
        app.presence,
        app.questions,
        app.remote_stations,
        app.reports,
        app.retention,
        app.rooms,
        app.settings,
        app.setup_runner,
        app.staff,
        app.station,
        app.support,
        app.tablets,
        app.tags,
    )
    return {
        **{type(service): partial(lambda same: same, service) for service in services},
        Machine: lambda: app.machine,
        Reach: lambda: app.reach,
        Translator: lambda: pages().translator,
        Wifi | None: lambda: app.wifi,
    }


def _with_safety_headers(response: Response) -> Response:
    for name, value in SAFETY_HEADERS.items():
        response.headers.setdefault(name, value)
    return response
