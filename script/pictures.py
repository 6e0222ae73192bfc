"""Draws the pictures in `docs/images/`. Run it as `script/pictures`."""

import subprocess
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from controller.catalogue import find_games
from controller.screen import preview
from controller.theme.palette import SURFACES
from tests.support.browser import PHONE, Devices, chromium, origin, ready
from tests.support.daemon import Daemon, cybertable

IMAGES = Path(__file__).parents[1] / "docs" / "images"
NAMES = ("Amara", "Ben", "Chen", "Dara", "Eli", "Farah")
GAP = 16


def save(name: str, pictures: list[Image.Image], across: int, width: int) -> None:
    """The pictures side by side, each `width` wide."""
    height = round(width * pictures[0].height / pictures[0].width)
    down = -(-len(pictures) // across)
    size = (across * (width + GAP) + GAP, down * (height + GAP) + GAP)
    sheet = Image.new("RGB", size, SURFACES["line"])
    for index, picture in enumerate(pictures):
        row, column = divmod(index, across)
        corner = (GAP + column * (width + GAP), GAP + row * (height + GAP))
        sheet.paste(picture.resize((width, height), Image.Resampling.LANCZOS), corner)
    sheet.save(IMAGES / f"{name}.webp", quality=88)


def host_screens(scratch: Path) -> None:
    pictures = []
    for id in ("no-entry", "cybersafety", "1337-h4x", "protection-and-deception"):
        game = find_games()[id]
        views = list(preview.match_views(game, game.seating(game.options_type()).best))
        preview.render(game, views[len(views) // 2], scratch / f"{id}.png")
        pictures.append(Image.open(scratch / f"{id}.png"))
    save("host-screens", pictures, across=2, width=800)


def virtual_table(daemon: Daemon, devices: Devices) -> None:
    """A Surf-vival match just after a roll, with the mover's phone beside it."""
    code = daemon.open_room("surf-vival")
    tokens = [daemon.join(code, name) for name in NAMES]
    daemon.move(code, "start")
    for token in tokens * 2:
        choices = daemon.move(code, "roll", token)["choices"]
        steps = [choice["move"] for choice in choices if choice["move"]["type"] == "go"]
        daemon.move(code, next(s for s in reversed(steps) if "cat" not in s["point"]), token)
    daemon.move(code, "roll", tokens[0])
    save("virtual-table", [shot(daemon, devices, "/table", (1440, 800), tokens[0])], 1, 1440)


def phones(daemon: Daemon, devices: Devices) -> None:
    pictures = []
    for id, game in find_games().items():
        on_phones = {"cards": "phones"} if game.has_real_cards else {}
        code = daemon.open_room(id, **on_phones)
        tokens = [daemon.join(code, name) for name in NAMES[: daemon.view(code)["room"]["least"]]]
        daemon.move(code, "start")
        if id == "no-entry":
            daemon.move(code, "skip")
            while daemon.view(code)["phase"] != "answering":
                daemon.move(code, "skip")
        token = max(tokens, key=lambda token: len(daemon.view(code, token)["choices"]))
        pictures.append(shot(daemon, devices, "/play", PHONE, token))
    save("phones", pictures, across=5, width=300)


def shot(
    daemon: Daemon, devices: Devices, path: str, size: tuple[int, int], token: str
) -> Image.Image:
    page, url = devices.open(size), origin(daemon.port)
    cookies = {"cybertable_staff": daemon.token, "cybertable_person": token}
    page.context.add_cookies([{"name": n, "value": v, "url": url} for n, v in cookies.items()])
    page.goto(url + path)
    ready(page)
    # The lights come to rest, and the host screen arrives from its own process.
    page.wait_for_timeout(6000 if path == "/table" else 500)
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def printed_kit(scratch: Path) -> None:
    pictures = []
    for game, page in (("no-entry", 1), ("no-entry", 3), ("cybersafety", 5), ("surf-vival", 3)):
        kit = scratch / f"{game}.pdf"
        if not kit.exists():
            cybertable("kit", game, "--out", kit, "--data", scratch / "data").check_returncode()
        command = ("pdftoppm", "-png", "-r", "90", "-f", str(page), "-l", str(page), kit)
        pictures.append(Image.open(BytesIO(subprocess.check_output(command))))
    save("printed-kit", pictures, across=4, width=400)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        host_screens(Path(folder))
        printed_kit(Path(folder))
        (Path(folder) / "data").mkdir(exist_ok=True)
        (Path(folder) / "data" / "settings.toml").write_text('address = "cybertable.local"')
        with Daemon(Path(folder) / "data") as running, chromium() as browser:
            virtual_table(running, browser)
            phones(running, browser)
