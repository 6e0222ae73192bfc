"""Keys alone, a visible focus that keeps its place, and what a screen reader is told."""

import json
from random import Random

import msgspec
from playwright.sync_api import expect

from controller.contract import seat_actor
from controller.contract.simulate import ask_bot
from tests.support.browser import LAPTOP, ready
from tests.support.preview import Preview
from tests.support.tour import GAMES, NAMES, matches, start_seeded

MOST_TABS = 150
FOCUS = """() => {
  const it = document.activeElement;
  const ringed = (part) => part && getComputedStyle(part).outlineStyle !== "none";
  const box = it.getBoundingClientRect();
  const over = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return {
    html: it.outerHTML.slice(0, 200),
    nowhere: it === document.body,
    move: it.dataset.move ?? (it.type === "submit" ? it.form?.dataset.move : null) ?? null,
    asks: Boolean(it.dataset.confirm),
    shut: it.matches("details:not([open]) > summary, [aria-expanded=false]"),
    seen: (ringed(it) || ringed(it.nextElementSibling)) && !over?.closest(".prompt"),
  };
}"""


def tab_to(page, wanted):
    """Opens every fold and cover on the way, and checks that each stop shows its focus."""
    for _ in range(MOST_TABS):
        page.keyboard.press("Tab")
        focus = page.evaluate(FOCUS)
        assert focus["nowhere"] or focus["seen"], focus["html"]
        if focus["move"] and wanted(json.loads(focus["move"])):
            return focus
        if focus["shut"]:
            page.keyboard.press("Enter")
    raise AssertionError("No key reaches that move.")


def tab_and_enter(page, wanted):
    asks = tab_to(page, wanted)["asks"]
    with page.expect_response(lambda response: "/moves" in response.url) as answer:
        page.keyboard.press("Enter")
        for key in ("Tab", "Enter") if asks else ():
            page.keyboard.press(key)
    assert answer.value.ok, answer.value.text()
    expect(page.locator("[data-busy]")).to_have_count(0)
    assert not page.evaluate(FOCUS)["nowhere"]


def joined_by_keys(web, devices, code):
    page = devices.open()
    page.goto(f"{web.origin}/join/{code}")
    field = ready(page).get_by_label("Your nickname")
    while not field.evaluate("(field) => field === document.activeElement"):
        page.keyboard.press("Tab")
    page.keyboard.insert_text(NAMES[0])
    page.keyboard.press("Enter")
    page.locator("html[data-connection=online]").wait_for()
    page.evaluate(
        """heard = []; new MutationObserver((changes) => changes.forEach(
             (change) => change.addedNodes.forEach((line) => heard.push(line.textContent))
           )).observe(document.getElementById("announcer"), {childList: true})"""
    )
    [cookie] = (c for c in page.context.cookies() if c["name"] == "cybertable_person")
    return page, web.app.rooms.whereabouts(cookie["value"])[0]


def make(page, move):
    """Makes a move of this kind. A point on a map is marked first, and only then gone to."""
    kind = move["type"]
    button = page.locator(f"""[data-move*='"type":"{kind}"']""")
    if "point" in move and not button.count():
        tab_and_enter(page, lambda shown: shown.get("point") == move["point"])
        button.first.wait_for()
    tab_and_enter(page, lambda shown: shown["type"] == kind)


def test_a_round_by_keys_is_announced_without_its_secrets(game, table, web, devices):
    match, random = matches(game.id)[0], Random(1)
    code = table.rooms.open(game.id, match.options, station=None).code
    page, me = joined_by_keys(web, devices, code)
    others = {n + 1: table.join(code, NAMES[n]) for n in range(1, match.seats)}
    start_seeded(table, code, match.seed)
    pressed, prompts, news = 0, set(), {}

    def state():
        return table.rooms.views(code).room.state

    def caught_up():
        view, names = table.view(code, me), table.rooms.views(code).names
        page.locator(f"[data-stamp='{view.stamp}'][data-phase={view.phase}]").wait_for()
        news.update({table.app.translator.say(n.text, names): n.private for n in view.events})
        return view.prompt and table.app.translator.say(view.prompt, names)

    while pressed < 2 or game.progress(state()).turns < match.seats:
        prompt = caught_up()
        theirs = ((seat, ask_bot(game, state(), seat, random)) for seat in others)
        if game.decision(state(), seat_actor(1)):
            prompts.add(prompt)
            make(page, msgspec.to_builtins(ask_bot(game, state(), 1, random)))
            pressed += 1
        elif turn := next(((seat, move) for seat, move in theirs if move), None):
            table.rooms.move(code, others[turn[0]], turn[1], None, None)
        else:
            table.advance(table.view(code).timer.seconds_left + 0.1)

    caught_up()
    public = [words for words, private in news.items() if not private]
    page.wait_for_function("(last) => heard.includes(last)", arg=public[-1])
    heard = page.evaluate("heard")
    assert prompts | set(public[1:]) <= set(heard)
    assert not {words for words, private in news.items() if private} & set(heard)


def test_a_question_holds_the_focus_and_gives_it_back(table, web, devices):
    code = table.open("no-entry")
    table.move(code, "start")
    page = web.staff_page(devices, "/host", LAPTOP)
    opener = tab_to(page, lambda move: move["type"] == "end")["html"]
    page.keyboard.press("Enter")
    for _ in range(4):
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.matches('body, #confirm *')")
    page.keyboard.press("Escape")
    assert page.evaluate(FOCUS)["html"] == opener

    page.keyboard.press("Shift+Tab")
    tab_and_enter(page, lambda move: move["type"] == "end")
    expect(page.get_by_text("Finished")).to_be_visible()
    assert page.evaluate("document.activeElement.closest('#live') !== null")


def test_a_refusal_is_an_alert(table, devices):
    preview = Preview(devices.open(), GAMES)
    preview.refusal = "Not now."
    page = preview.show(table.view(table.open("no-entry")), "board")
    tab_to(page, lambda move: move["type"] == "start")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Not now.")
