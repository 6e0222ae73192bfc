"""Each person's own language, type, colours and time, which nobody else can see."""

import json

import pygame
import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from controller.contract import codec, ptext, text
from controller.contract.translator import ENGLISH
from controller.languages import translator
from controller.rooms import name_words
from controller.rooms.callers import THE_HOST
from controller.rooms.own_settings import USUAL
from controller.screen.painter import Painter
from controller.screen.showing import Showing
from tests.access.test_languages import rendered
from tests.support import pseudo_locale
from tests.support.browser import LEAST_PHONE, access_faults, ready
from tests.support.phases import view_faults
from tests.support.pseudo_locale import LANGUAGE, english_in, english_on
from web_admin.rendering.regions import assembled

GAME = "surf-vival"
ARABIC = {
    "Hello, %(name)s!": "مرحبا، %(name)s!",
    "My settings": "إعداداتي",
    "Join": "انضم",
}
ALL_CHANGED = {"language": "ar", "large_text": True, "theme": "contrast", "more_time": True}


def write(locales, language, words):
    catalogue = Catalog(language, fuzzy=False)
    for english, own in words.items():
        context, _, message = english.rpartition("|")
        catalogue.add(message, own, context=context or None)
    with (locales / f"{language}.po").open("wb") as file:
        write_po(file, catalogue)


@pytest.fixture
def spoken(locales, messages):
    pseudo_locale.write_catalogue(messages, locales)
    write(locales, "ar", ARABIC)


def seat(web, code, name, **more):
    return web.call("POST", f"/api/rooms/{code}/seats", body={"name": name, **more})


def page_of(web, token, path="/play"):
    headers = {"Cookie": f"cybertable_person={token}", "Accept": "text/html"}
    return web.http.get(path, headers=headers).text


def first_message(web, token, path):
    with web.http.stream("GET", path, headers={"Authorization": f"Bearer {token}"}) as stream:
        return json.loads(next(stream.iter_lines()).removeprefix("data: "))


def test_one_word_can_have_two_translations(locales):
    write(locales, "de", {"Light": "Licht", "colours|Light": "Hell"})
    german, light = translator("de"), ptext("colours", "Light")
    stored = codec.load(codec.dump(light), type(light))
    assert [german.say(words) for words in (text("Light"), stored)] == ["Licht", "Hell"]
    assert german.say(ptext("weight", "Light")) == ENGLISH.say(light) == str(light) == "Light"
    assert rendered(german, '{{ pgettext("colours", "Light") }}') == "Hell"


def test_extraction_keeps_a_context(messages):
    assert messages.get("Light", context="colours")


def test_a_sentence_is_translated_once_a_language(locales, monkeypatch):
    write(locales, "de", {"Yes": "Ja"})
    german, asked, words = translator("de"), [], text("Yes")
    monkeypatch.setattr(german.translations, "gettext", lambda id: asked.append(id) or "Ja")
    assert [each.say(words) for each in (german, ENGLISH) * 3] == ["Ja", "Yes"] * 3
    assert asked == ["Yes"]


def test_an_unknown_language_is_refused_with_the_list(spoken, table, web):
    code = table.open(GAME)
    refusal = seat(web, code, "Ada", language="xx")
    assert refusal.status_code == 400
    assert "en, ar and ru_RU" in refusal.json()["error"]["message"]
    assert table.view(code).seats == ()


def test_views_streams_pages_and_errors_are_in_each_persons_language(spoken, table, web):
    code = table.open(GAME)
    own = seat(web, code, "Юля", language="ru-RU").json()["token"]
    other = seat(web, code, "Ян").json()["token"]
    room, html = f"/api/rooms/{code}", f"html=phone&game={GAME}"

    def english(token):
        view = web.call("GET", f"{room}/view", token).json()
        refusals = [
            web.move(code, token, "pause"),
            web.move(code, token, "nonsense"),
            web.call("POST", "/api/rooms", token, {}),
            web.call("GET", "/api/nothing", token),
        ]
        pages = [page_of(web, token, path) for path in ("/play", "/practice", "/nothing")]
        pages.append(assembled(first_message(web, token, f"{room}/events?{html}")))
        return [
            english_in(view["room"]["title"], view["events"][0]["text"]),
            english_in(first_message(web, token, f"{room}/events")["events"][0]["text"]),
            *(
                english_in(refusal.json()["error"]["message"]) - {"nonsense"}
                for refusal in refusals
            ),
            english_on("".join(pages)) - {code, "Bot", "Bit", "Byte", "Chip"},
        ]

    assert [words for words in english(own) if words] == []
    assert all(english(other))
    taken = seat(web, code, "Ян", language=LANGUAGE).json()["error"]
    assert (taken["code"], english_in(taken["message"])) == ("name_taken", set())
    assert 'lang="en"' in page_of(web, own, f"/board/{code}")


def test_settings_follow_a_pupil_into_a_group_and_through_a_restart(spoken, table):
    code = table.app.lessons.open(GAME, {})
    ada, *_ = (table.join(code, name) for name in ("Ada", "Ben", "Cy", "Di"))
    own = table.rooms.change_own(ada.key, ALL_CHANGED)
    table.order("group")
    table.restart()
    group = table.rooms.views(table.rooms.world.people[ada.key]).room
    assert (group.roster.lesson_code, group.roster.person(ada.key).own) == (code, own)
    assert own != USUAL


def test_a_made_up_name_is_in_the_persons_language(spoken, table, monkeypatch):
    words = dict(name_words.words_by_language())
    own = name_words.MadeUpWords("{second} {first}", ("شجاع",), ("ثعلب",), "{n}")
    words["ar"] = name_words.NameWords(own, name_words.RefusedWords())
    monkeypatch.setattr(name_words, "words_by_language", lambda: words)
    code = table.open(GAME)
    assert table.view(code, table.join(code, None, language="ar")).me.name == "ثعلب شجاع"


def test_they_follow_to_another_room_and_another_phone(spoken, table):
    first, second = (table.rooms.open(GAME, {}, None).code for _ in range(2))
    token = table.rooms.join(first, "Ada", language="ar").token
    table.rooms.join(second, "Ada", token=token)
    token = table.rooms.claim_seat(table.rooms.offer_seat(second, 1)).token
    assert table.rooms.own_of(table.rooms.whereabouts(token)[0]).language == "ar"


def test_they_go_with_a_nickname_that_is_taken_away(spoken, table):
    code = table.app.lessons.open(GAME, {})
    table.rooms.change_own(table.join(code, "Ada").key, ALL_CHANGED)
    table.order("remove_pupil", pupil=1)
    table.restart()
    assert [p.person.own for p in table.rooms.world.lessons[code].record.pupils] == [USUAL]


def test_nobody_else_is_sent_anything_new(spoken, table, web):
    code = table.open(GAME)
    ada, ben = (web.join(code, name) for name in ("Ada", "Ben"))

    def seen():
        view = f"/api/rooms/{code}/view"
        return [page_of(web, ben), *(web.call("GET", view, t).text for t in (ben, web.teacher))]

    before = seen()
    assert web.call("POST", "/api/me/settings", ada, ALL_CHANGED).json()["theme"] == "contrast"
    assert seen() == before


@pytest.mark.parametrize("wrong", [{"theme": "pink"}, {"language": 3}, {"size": 2}, []])
def test_a_wrong_setting_changes_nothing(table, web, wrong):
    token = web.join(table.open(GAME), "Ada")
    before = web.call("POST", "/api/me/settings", token, {"large_text": True}).json()
    assert web.call("POST", "/api/me/settings", token, wrong).status_code == 400
    assert web.call("GET", "/api/me/settings", token).json() == before


def test_more_time_for_a_player_stretches_everybodys_countdown_alike(table):
    def seconds(*asking):
        code = table.rooms.open(GAME, {}, None).code
        people = [table.join(code, name, watch=name == "W") for name in "ABCDEW"]
        for index in asking:
            table.rooms.change_own(people[index].key, {"more_time": True})
        table.move(code, "start")
        (length,) = {table.view(code, by).timer.seconds for by in (*people, THE_HOST)}
        assert table.view(code).room.time_scale == 1
        return length

    usual = seconds()
    assert [seconds(0), seconds(0, 1), seconds(5)] == [1.5 * usual, 1.5 * usual, usual]


def test_a_pupil_chooses_on_the_phone_and_the_teacher_can_too(spoken, table, web, devices):
    code, phone = table.open(GAME), devices.open(LEAST_PHONE)
    phone.goto(f"{web.origin}/join/{code}")
    phone.get_by_label("Your nickname").fill("Ada!")
    phone.get_by_label("Language", exact=True).select_option(label="العربية")
    phone.locator("html[dir=rtl][data-ready]").wait_for()
    assert phone.evaluate("document.documentElement.scrollHeight") == LEAST_PHONE[1]
    phone.get_by_role("button", name="انضم").click()
    phone.locator("html[dir=rtl][lang=ar][data-connection=online]").wait_for()
    assert phone.locator("#welcome h2").text_content() == "مرحبا، \u2068Ada!\u2069!"

    ready(phone).get_by_role("button", name="إعداداتي").click()
    phone.get_by_label("Large text").check()
    phone.get_by_label("Light", exact=True).check()
    phone.locator("html[data-large][data-theme=light]").wait_for()
    style = "s => getComputedStyle(document.documentElement)[s]"
    assert phone.evaluate(style, "fontSize") == "20px"
    assert phone.evaluate(style, "backgroundColor") == "rgb(255, 255, 255)"
    assert view_faults(phone) + access_faults(phone) == []

    host = web.staff_page(devices, "/host")
    host.locator("details.seat summary").click()
    host.get_by_role("button", name="Their own settings").click()
    host.locator("#sheet").get_by_label("Language", exact=True).select_option("en")
    host.locator("#sheet").get_by_role("button", name="Save").click()
    phone.locator("html[dir=ltr][lang=en][data-large][data-theme=light]").wait_for()


def test_the_light_screen_is_light_and_can_be_switched_back(table):
    painter = Painter(pygame.Surface((320, 180)), table.app.catalogue, settled=True, strict=True)

    def brightness(light):
        table.app.settings.change({"light_screen": light})
        painter.paint(Showing(table.display), 0)
        return sum(pygame.transform.average_color(painter.canvas.surface)[:3]) / 3

    dark, light, again = map(brightness, (False, True, False))
    assert dark == again < 128 < light


def test_a_pupil_on_a_tablet_chooses_a_language_for_their_own_seat_alone(table, web):
    code, client = table.rooms.open("surf-vival", {}, None).code, web.client()
    client.headers["Origin"] = str(client.base_url)
    pupil = {"code": code, "name": "Ada", "pin": "1111"}
    assert client.post("/tablet/pupils", json={**pupil, "language": "xx"}).status_code == 400
    assert client.post("/tablet/pupils", json={**pupil, "language": "ar"}).is_success
    cover = client.get("/tablet").text
    assert '<html lang="en"' in cover
    assert '<option value="ar"' in cover
    client.post("/tablet/open", json={"code": code, "number": 1, "pin": "1111"})
    assert '<html lang="ar"' in client.get("/play", follow_redirects=True).text
