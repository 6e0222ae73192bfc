"""Every phase of a game on a phone, a laptop and the board, with whatever does not fit.

`python -m tests.support.phases GAME FOLDER [OPTION=VALUE ...]` writes contact sheets.
"""

import argparse
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from PIL import Image, ImageDraw

from controller.catalogue import find_games
from controller.contract.simulate import bot_setup, playthrough
from controller.contract.views import View
from controller.rooms.own_settings import USUAL, OwnSettings
from controller.station.display import OutputSettings
from tests.support.browser import BOARD, LAPTOP, LEAST_PHONE, access_faults, chromium
from tests.support.preview import Preview, view_of
from web_admin.rendering.pages import own_output

_IN_VIEW = Path(__file__).with_name("in_view.js").read_text(encoding="utf-8")
_PRESS = """(selector) => {
  const it = [...document.querySelectorAll(selector)].find((each) => each.checkVisibility());
  it?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return it && new Promise((done) => requestAnimationFrame(() => done(true)));
}"""
_OPENERS = """(within) => [...document.querySelectorAll(within)]
  .flatMap((it) => [...it.querySelectorAll("[aria-haspopup][data-sheet], [aria-selected=false]")])
  .filter((it) => it.checkVisibility())
  .map((it) => it.role === "tab"
    ? [`#${it.id}`, `#${it.parentElement.querySelector("[aria-selected=true]").id}`, "#none"]
    : [`[data-sheet=${it.dataset.sheet}]`, ".frame-sheet-top > button", `#${it.dataset.sheet}`])"""


class Screen(NamedTuple):
    """`across` and `down` count the pictures on one contact sheet, each `width` pixels wide."""

    surface: str
    size: tuple[int, int]
    width: int
    across: int
    down: int


SCREENS = {
    "phone": Screen("phone", LEAST_PHONE, 360, 5, 2),
    "laptop": Screen("phone", LAPTOP, 640, 3, 3),
    "board": Screen("board", BOARD, 640, 3, 3),
}


def view_faults(page) -> list[str]:
    """What is cut off or out of view. The hand, a sheet and the cover may scroll; nothing else."""
    page.evaluate("document.fonts.ready.then(() => null)")
    return page.evaluate(_IN_VIEW)


def phases(game, options=None, seats=None, matches=2) -> dict[str, View[Any]]:
    """A view for each phase and each set of moves offered in it, from matches between bots."""
    setup = bot_setup(game, seats, {**game.short_match, **(options or {})})
    found = {}
    for seed in range(matches):
        events = []
        for step in playthrough(game, setup, f"phases/{seed}"):
            events += step.events
            for seat in (*range(1, setup.seats + 1), None):
                view = view_of(game, step.state, seat, setup.seats, events)
                moves = sorted({msgspec.to_builtins(c.move)["type"] for c in view.choices})
                who = "seat" if seat else "table"
                found.setdefault(f"{view.phase}, {who}: {' '.join(moves) or 'waits'}", view)
    return found


def survey(devices, views, folder=None, screens=tuple(SCREENS), axe=False, own=USUAL) -> list[str]:
    """The faults of these views, by name. With a `folder`, contact sheets are written there.

    A seat's view is also tried with its cover open, and on a phone each sheet and tab, once.
    The table's is a spectator's phone too. `own` are the settings of whoever is looking.
    """
    faults = []
    for kind in screens:
        screen = SCREENS[kind]
        output = own_output(OutputSettings(), own)
        preview, pictures = Preview(devices.open(screen.size), find_games(), output), {}
        opened = set() if kind == "phone" else None
        for name, view in views.items():
            if (kind, view.me is None) in (("board", False), ("laptop", True)):
                continue
            if kind == "phone" and view.me is None:
                view = msgspec.structs.replace(view, choices=())
            for label in _states(preview, view, screen.surface, name, opened):
                found = view_faults(preview.page) + (access_faults(preview.page) if axe else [])
                faults += [f"{kind}, {label}: {fault}" for fault in found]
                if folder:
                    picture = preview.page.screenshot(animations="disabled", type="jpeg")
                    pictures[("! " if found else "") + label] = picture
        preview.page.context.close()
        if folder:
            _write_sheets(pictures, screen, Path(folder), kind)
    return faults


def _states(preview, view, surface, name, opened):
    page = preview.page
    if page.url == "about:blank":
        preview.show(view, surface)
    else:
        preview.update(view, first=True)
    yield name
    yield from _opened(page, name, opened)
    if page.evaluate(_PRESS, ".cover-lid"):
        yield f"{name} (uncovered)"
        yield from _opened(page, name, opened)
        page.evaluate(_PRESS, ".cover-lid[aria-expanded=true]")


def _opened(page, name, opened, within=".frame"):
    """Opens each sheet and tab that is in reach and not yet among the `opened`."""
    if opened is None:
        return
    for opener, closer, inside in page.evaluate(_OPENERS, within):
        if opener not in opened and page.evaluate(_PRESS, opener):
            opened.add(opener)
            yield f"{name} {opener}"
            yield from _opened(page, name, opened, inside)
            page.evaluate(_PRESS, closer)


def _write_sheets(pictures, screen, folder, kind):
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob(f"{kind}-*.png"):
        old.unlink()
    size = (screen.width, screen.width * screen.size[1] // screen.size[0])
    cell, each = (size[0] + 10, size[1] + 26), screen.across * screen.down
    listed = list(pictures.items())
    for first in range(0, len(listed), each):
        batch = listed[first : first + each]
        rows = -(-len(batch) // screen.across)
        sheet = Image.new("RGB", (cell[0] * screen.across, cell[1] * rows), "white")
        for index, (label, picture) in enumerate(batch):
            x, y = index % screen.across * cell[0], index // screen.across * cell[1]
            ImageDraw.Draw(sheet).text((x + 4, y + 4), label[:55], "black", font_size=13)
            sheet.paste(Image.open(BytesIO(picture)).resize(size), (x + 4, y + 22))
        sheet.save(folder / f"{kind}-{first // each + 1}.png", compress_level=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("folder", type=Path)
    parser.add_argument("options", nargs="*", metavar="OPTION=VALUE")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--matches", type=int, default=2)
    parser.add_argument("--screens", default=",".join(SCREENS))
    parser.add_argument("--only", default="", help="the phases whose label contains this")
    parser.add_argument("--axe", action="store_true")
    parser.add_argument("--language", default="en")
    parser.add_argument("--large-text", action="store_true")
    asked = parser.parse_args()
    options = dict(option.split("=", 1) for option in asked.options)
    views = phases(find_games()[asked.game], options, asked.seats, asked.matches)
    views = {name: view for name, view in views.items() if asked.only in name}
    with chromium() as devices:
        own = OwnSettings(asked.language, asked.large_text)
        faults = survey(devices, views, asked.folder, asked.screens.split(","), asked.axe, own)
        faults += devices.errors
    print(*faults, *sorted(asked.folder.glob("*.png")), sep="\n")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
