"""The table's voice, a pupil's own, and the words that explain themselves."""

import math
import wave
from array import array
from io import BytesIO

import pytest
from msgspec.structs import replace

from controller.contract import Event, verbatim
from controller.games.leet_h4x.content.ice import ICE
from controller.games.protection_and_deception.content.cards import ATTACKS
from controller.rooms.callers import THE_PUBLIC
from controller.rooms.own_settings import OwnSettings
from controller.screen import voice
from controller.station.aloud import Reading, reading_of
from controller.station.display import OutputSettings
from sounds.speech import Speech, spoken
from tests.access.test_own_settings import write
from tests.controller.screen.test_process import started, until
from tests.support import preview as previews
from tests.support.browser import BOARD, LEAST_PHONE
from tests.support.tour import GAMES, matches
from tests.web_admin.static import test_frame
from web_admin.rendering.pages import own_output

# Headless Chromium has no voices, so the page is given these, and notes what it asks of them.
VOICES = """voices => {
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = (it) => { heard.push([it.voice.name, it.text]); it.onend(); };
}"""
VIEW = replace(test_frame.VIEW, game=None)
ONLINE = {"name": "online", "lang": "en-GB", "localService": False, "default": True}
OFFLINE = {"name": "offline", "lang": "en_US", "localService": True}


def with_a_vulnerability(table):
    code = table.open("no-entry", cards="phones")
    table.join(code, "Ada")
    table.join(code, "Ben")
    table.move(code, "start")
    while (card := table.view(code).game.vulnerability) is None:
        table.move(code, "skip")
    assert table.view(code, THE_PUBLIC).aloud == (card.title, card.text)
    return code


def loudness(samples):
    return math.sqrt(sum(sample * sample for sample in samples) / len(samples)) / 2**15


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "--help me"), ("ar", "كلمة مرور ضعيفة"), ("uk", "Слабкий пароль"), ("pt-BR", "Senha")],
)
def test_espeak_says_a_line(language, words):
    speech = spoken(words, language)
    with wave.open(BytesIO(speech.wav)) as file:
        samples = array("h", file.readframes(file.getnframes()))
    assert 0.4 < speech.seconds < 4
    assert loudness(samples) > 0.02


def test_with_no_voice_or_no_espeak_the_table_is_silent(monkeypatch):
    assert spoken("Hello", "zz") is None
    monkeypatch.setenv("PATH", "")
    assert spoken("Hello", "en") is None


@pytest.mark.parametrize(
    ("id", "card_words"),
    [
        ("cybersafety", lambda shown: shown.laid and not shown.quiz and shown.laid[-1].text),
        ("1337-h4x", lambda shown: shown.hack and shown.hack.ice and not shown.police
            and ICE[shown.hack.ice.id].title),
        ("protection-and-deception",
            lambda shown: shown.last_strike and ATTACKS[shown.last_strike.attack].meaning),
    ],
)  # fmt: skip
def test_the_table_reads_the_card_that_is_face_up(id, card_words):
    public = [GAMES[id].view(step.state, None) for step in matches(id)[0].steps]
    face_up = [shown for shown in public if card_words(shown)]
    assert face_up
    for shown in face_up:
        assert str(card_words(shown)) in " ".join(map(str, GAMES[id].aloud(shown)))


def test_the_voice_reads_each_line_once_and_skips_those_that_have_gone(monkeypatch):
    monkeypatch.setattr(voice, "spoken", lambda line, _: Speech(line.encode(), -1))
    orders = []
    reader = voice.Voice(orders.append)
    for lines in (("a", "b"), ("a", "c"), ("a", "c"), ("b",)):
        reader.follow(Reading(lines, "en", 1))
        reader.read_next()
    assert [order.wav for order in orders if order.wav] == [b"a", b"c", b"b"]


def test_speech_reaches_the_sound_device_once_the_teacher_asks(table, monkeypatch, tmp_path):
    heard = tmp_path / "heard.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard))
    table.app.settings.change({"music": False})
    with_a_vulnerability(table)
    assert reading_of(table.display) is None
    table.app.settings.change({"read_aloud": True})
    assert (
        reading_of(replace(table.display, output=replace(table.display.output, muted=True))) is None
    )
    with started(sound=True) as screen:
        until(lambda: heard.exists() and heard.stat().st_size)
        assert not any(heard.read_bytes())
        screen.show(table.display)
        until(lambda: any(heard.read_bytes()))


@pytest.fixture
def shown(devices):
    def show(view, voices=(), surface="phone", table=OutputSettings(read_aloud=True), **own):  # noqa: B008
        output = own_output(table, OwnSettings(**own)) if surface == "phone" else table
        preview = previews.Preview(devices.open(LEAST_PHONE if own else BOARD), GAMES, output)
        preview.show(view, surface).evaluate(VOICES, list(voices))
        return preview

    return show


def test_a_tap_is_read_by_an_offline_voice_and_the_ear_stops_it_playing(shown):
    preview = shown(VIEW, (ONLINE, OFFLINE), read_to_me=True)
    page, button = preview.page, preview.page.locator("#buttons [data-move]").first
    page.locator("#prompt > p").click()
    page.locator("#listen").click()
    button.click()
    prompt, label = ["offline", str(VIEW.prompt)], ["offline", button.inner_text()]
    assert (page.evaluate("heard"), preview.posted) == ([prompt, prompt, label], [])


def test_with_only_an_online_voice_the_page_says_so(shown):
    page = shown(VIEW, (ONLINE,), read_to_me=True).page
    page.locator("#prompt > p").click()
    assert "no voice" in page.locator("#refusal").inner_text()
    assert page.evaluate("heard") == []


def test_a_secret_waits_for_headphones(shown):
    view = replace(VIEW, secret_prompt=verbatim("You are the spy."))
    page = shown(view, (OFFLINE,), read_to_me=True).page
    page.locator(".cover-lid").click()
    for answer, heard in (("Go back", []), ("Yes", [["offline", "You are the spy."]])):
        page.get_by_text("You are the spy.").click()
        page.locator("#confirm").get_by_role("button", name=answer).click()
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        assert page.evaluate("heard") == heard


def test_the_board_and_the_virtual_table_read_with_an_offline_voice(table, web, devices):
    code = with_a_vulnerability(table)
    pages = [web.staff_page(devices, path) for path in (f"/board/{code}", "/table")]
    for page in pages:
        page.evaluate(VOICES, [ONLINE, OFFLINE])
        page.keyboard.press("a")
    assert web.call("POST", "/host/output", web.teacher, {"read_aloud": True}).is_success
    lines = [["offline", str(line)] for line in table.view(code, THE_PUBLIC).aloud]
    for page in pages:
        page.wait_for_function("n => heard.length >= n", arg=len(lines))
        assert page.evaluate("heard") == lines != []


def test_what_is_read_by_default_is_never_a_private_event(table):
    code = table.open("surf-vival")
    people = [table.join(code, name) for name in "ABCDE"]
    table.move(code, "start")
    room, told = table.rooms.views(code).room, verbatim("For all")
    feeds = room.feeds.adding([Event(told), Event(verbatim("For one"), audience=(1,))])
    views = table.rooms.views_of(replace(room, feeds=feeds))
    assert [views.view(by).aloud for by in (THE_PUBLIC, people[0])] == [(told,), ()]


def test_a_term_explains_itself_after_any_update_and_a_secret_one_does_so_under_its_cover(shown):
    preview = shown(VIEW, large_text=False)
    page, words = preview.page, "Botnets spread malware to a webserver."
    for _ in range(2):
        preview.update(replace(VIEW, prompt=verbatim(words), secret_prompt=verbatim("A trojan")))
    assert page.locator("#prompt > p").text_content() == words
    assert page.locator("#prompt glossary-term").all_text_contents() == ["Botnets", "malware"]
    page.get_by_text("Botnets", exact=True).click()
    assert "infected devices" in page.locator("#meaning").inner_text()
    page.locator(".cover-lid").click()
    page.locator(".cover-secret glossary-term").click()
    assert "disguised" in page.locator(".cover-refusal").inner_text()
    assert "disguised" not in page.locator("#meaning").text_content()


@pytest.mark.parametrize("asked", [True, False])
def test_a_cards_title_is_in_the_tables_language_too_on_request(shown, locales, asked):
    game = GAMES["no-entry"]
    title = game.pieces(game.built_in_deck)[0].title
    write(locales, "de", {title.id: "Eine Karte"})
    room = replace(VIEW.room, game=game.id)
    view = replace(VIEW, room=room, game=None, prompt=title)
    page = shown(view, language="de", both_languages=asked).page
    after = "it => [it.textContent, getComputedStyle(it, '::after').content]"
    also = f'"{title}"' if asked else "none"
    assert page.locator("#prompt > p").evaluate(after) == ["Eine Karte", also]
