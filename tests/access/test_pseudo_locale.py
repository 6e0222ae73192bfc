"""In a language built from extraction alone, no English is left anywhere that people read."""

from datetime import datetime
from io import BytesIO

import pygame
import pytest
from openpyxl import load_workbook

from controller import languages
from controller.contract import Refused, Rng, Text, seat_actor, text, verbatim
from controller.contract.options import option_fields
from controller.paper.canvas import PageCanvas
from controller.paper.kit import make_kit
from controller.paper.records import MatchRecord
from controller.paper.report_xlsx import lesson_xlsx
from controller.reports import LessonReport
from controller.reports.lesson_pdf import full_pdf
from controller.rooms.callers import THE_TABLE
from controller.screen.canvas import Canvas
from controller.screen.painter import Painter
from controller.screen.showing import Showing
from controller.station.display import Display, OutputSettings, Task
from tests.support import pseudo_locale
from tests.support.admin import finish_match
from tests.support.pseudo_locale import LANGUAGE, english_in, english_on
from tests.support.tour import GAMES, NAMES, by_choice, matches, tour
from web_admin.app import create_flask

SPOKEN = OutputSettings(LANGUAGE)
# A player, the names of devices, a language in its own words, and the strips’ colour orders.
AS_THEY_ARE = (
    "Bo", "reader", "USB", "Speaker", "Device", "English", "RGB", "RBG", "GRB", "GBR", "BRG", "BGR",
)  # fmt: skip


@pytest.fixture(scope="module", autouse=True)
def translator(messages, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(languages, "LOCALES_FOLDER", folder := tmp_path_factory.mktemp("locales"))
        pseudo_locale.write_catalogue(messages, folder)
        yield languages.translator(LANGUAGE)
    languages.translator.cache_clear()


@pytest.fixture
def pages(table, caplog):
    table.app.settings.change({"language": LANGUAGE})
    yield create_flask(table.app).extensions["pages"]
    # A template that fails is logged, and a plain page stands in for it.
    assert [record.message for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def staff(table, pages):
    client = create_flask(table.app).test_client()
    client.set_cookie("cybertable_staff", table.app.staff.browser_token("technician"))
    client.environ_base |= {"HTTP_ORIGIN": "http://localhost", "HTTP_ACCEPT": "text/html"}
    return client


@pytest.fixture
def drawn(monkeypatch):
    """Gathers every string that the screen or paper is given to set in type."""
    said = []

    def said_but_not_set(canvas, words, *_, **__):
        canvas.say(words)
        return 1.0

    def listen(canvas):
        say = canvas.say
        monkeypatch.setattr(canvas, "say", lambda *given: said.append(w := say(*given)) or w)

    for canvas in (Canvas, PageCanvas):
        listen(canvas)
    # Fitting and printing the words takes most of a kit's time, and changes none of them.
    for method in ("text", "label"):
        monkeypatch.setattr(PageCanvas, method, said_but_not_set)
    return said


@pytest.fixture
def on_screen(drawn):
    def english(display):
        drawn.clear()
        painter.paint(Showing(display), 0)
        assert drawn
        return english_in(*drawn)

    painter = Painter(pygame.Surface((480, 270)), GAMES, settled=True, strict=True)
    return english


def on_pages(client, *paths):
    found = set()
    for path in paths:
        page = client.get(path, follow_redirects=True)
        assert page.status_code < 500, path
        found |= {f"{path}: {word}" for word in english_on(page.text)}
    return found


def apart_from(found, *names):
    return sorted(word for word in found if word.rpartition(" ")[2] not in names)


def test_english_that_slips_through_is_found(pages, translator, on_screen):
    assert english_in(translator.say(text("Seat {n}", n=1))) == set()
    assert english_in(translator.say(text("Seat {n}", n=verbatim("one")))) == {"one"}
    assert english_in(translator.say(Text("Unextracted"))) == {"Unextracted"}
    assert on_screen(Display(Task("Plain", "7"), output=SPOKEN)) == {"Plain"}
    page = '<p title="Tip">{{ _("Paused") }} Bare {{ _("Unextracted") }} <code>ls</code></p>'
    shown = pages.renderer.environment(LANGUAGE).from_string(page).render()
    assert english_on(shown) == {"Tip", "Bare", "Unextracted"}


def test_every_moment_of_a_game_on_pages_and_the_screen(game, table, pages, staff, on_screen):
    found, codes, phases = set(), set(), set()
    for stop in tour(table, game.id, by_choice):
        views = table.rooms.views(stop.code)
        for caller, surface in (
            (stop.person, "phone"),
            (stop.people[-1], "phone"),
            (THE_TABLE, "board"),
        ):
            page = pages.renderer.fragment(views.view(caller), surface, pages.context)
            found |= {f"{surface} in {stop.phase}: {word}" for word in english_on(page)}
        found |= {f"screen in {stop.phase}: {word}" for word in on_screen(table.display)}
        if stop.phase not in phases:
            found |= on_pages(staff, "/host", "/table")
        codes.add(stop.code)
        phases.add(stop.phase)
    assert len(phases) > 3
    assert apart_from(found, *codes) == []


def test_every_event_and_refusal_of_a_game(game, translator):
    said = []
    for match in matches(game.id):
        said += [e.text for step in match.steps for e in step.events if e.audience != ()]
        moves = {type(step.move): step.move for step in match.steps[1:]}.values()
        for step in match.steps[:: len(match.steps) // 30 + 1]:
            for move in moves:
                try:
                    game.play(step.state, seat_actor(1), move, Rng("any"))
                except Refused as refusal:
                    said.append(refusal.reason)
    assert english_in(*map(translator.say, set(said))) == set()


def test_a_games_kit_and_reports(game, translator, drawn):
    make_kit(GAMES, game.id, translator=translator)
    records = []
    for match in matches(game.id):
        end, events = match.steps[-1].state, [e for step in match.steps for e in step.events]
        when, names = datetime(2026, 3, 9, 10, 5), dict(enumerate(NAMES, 1))
        report = game.report(end, events)
        records.append(MatchRecord(game.about.title, "Ж", when, names, game.result(end), report))
    by_id = {str(n): record for n, record in enumerate(records)}
    full_pdf(LessonReport("id", game.about.title, when, by_id), "a4", translator)
    workbook = load_workbook(BytesIO(lesson_xlsx(records, translator)))
    cells = [cell for sheet in workbook for row in sheet.values for cell in row]
    words = [cell for cell in (*cells, *workbook.sheetnames) if isinstance(cell, str)]
    assert min(len(drawn), len(words)) > 20
    ids = {piece.id for piece in game.pieces(game.built_in_deck)}
    assert english_in(*set(drawn) - ids, *words) == set()


def test_the_screen_and_its_menus_between_games(table, pages, on_screen):
    found = on_screen(table.display)
    table.app.api_inputs.press("ok")
    found |= on_screen(table.display)
    code = table.display.code
    for move in ("start", "pause", "end"):
        table.move(code, move)
        found |= on_screen(table.display)
    assert apart_from(found, code) == []


def test_every_page_that_needs_no_match(table, pages, staff):
    code = finish_match(table, name=NAMES[0])
    [match] = table.app.store.reports.all()
    rules = create_flask(table.app).url_map.iter_rules()
    plain = [rule.rule for rule in rules if "GET" in rule.methods and not rule.arguments]
    paths = [path for path in plain if staff.head(path).mimetype == "text/html"]
    paths += [f"/join/{code}", f"/board/{code}", "/seat/x", "/nothing", "/decks/no-entry"]
    paths += ["/questions/no-entry", "/questions/no-entry/question"]
    paths += [f"/reports/matches/{match.id}", "/games/protection-and-deception/study"]
    paths += [
        f"/admin/tags/sets/{id}" for id, game in GAMES.items() if game.pieces(game.built_in_deck)
    ]
    found = on_pages(staff, *paths)
    staff.delete_cookie("cybertable_staff")
    found |= on_pages(staff, "/", "/sign-in", f"/join/{code}")
    assert len(paths) > 20
    assert '<html lang="ru-RU"' in staff.get("/").text
    assert apart_from(found, code, *AS_THEY_ARE) == []


def test_a_class_and_a_shared_tablet(table, staff, on_screen):
    found = set()
    code = table.app.lessons.open("cybersafety", {})
    for name in NAMES[:3]:
        table.join(code, name)
    for name in NAMES[3:5]:
        assert (
            staff.post(
                "/tablet/pupils", json={"code": code, "name": name, "pin": "1357"}
            ).status_code
            == 200
        )
    for step in ("group", "start", "pause", "end"):
        found |= on_pages(staff, "/host", "/board", "/tablet") | on_screen(table.display)
        table.order(step)
    found |= on_pages(staff, "/host", "/board", "/tablet", "/reports") | on_screen(table.display)
    assert apart_from(found, code, *table.rooms.world.rooms) == []


@pytest.mark.parametrize("job", ["self-test/by-hand", "tags/sets/no-entry/enrol", "lights/wizard"])
def test_set_up_work(table, staff, on_screen, job):
    for path in ("self-test", job):
        assert staff.post(f"/admin/{path}", json={}).status_code == 200
    found = on_pages(staff, "/admin/job", "/admin/self-test") | on_screen(table.display)
    assert apart_from(found, *AS_THEY_ARE) == []


def test_the_sheet_for_school_it(staff, drawn):
    assert staff.get("/admin/it-sheet").mimetype == "application/pdf"
    assert len(drawn) > 10
    assert english_in(*drawn) == set()


def test_api_errors(table, pages, web):
    code, said = table.open("no-entry"), []
    for path, body in (
        ("/api/nothing", {}),
        ("/api/rooms", {"game": "ж"}),
        ("/api/rooms", {"game": "no-entry", "options": {"ж": 1}}),
        ("/api/rooms", {"game": "no-entry", "options": {"target": -1}}),
        ("/api/rooms/Ж/seats", {"name": "Ж"}),
        (f"/api/rooms/{code}/seats", {"name": " "}),
        (f"/api/rooms/{code}/moves", {"id": "1", "move": {"type": "ж"}}),
        (f"/api/rooms/{code}/moves", {"id": "1", "move": {"type": "pause"}}),
        ("/api/reader", {"uid": "ж"}),
    ):
        said.append(web.call("POST", path, web.technician, body).json()["error"]["message"])
    assert len(set(said)) == 9
    assert english_in(*said) == set(option_fields(GAMES["no-entry"]))
