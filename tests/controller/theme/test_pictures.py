"""Every picture comes out alike in a browser, on the host screen and on paper."""

import re
import subprocess
from base64 import b64encode
from io import BytesIO
from math import ceil
from pathlib import Path
from xml.etree.ElementTree import fromstring

import numpy as np
import pygame
import pytest
from PIL import Image, ImageFilter

from controller.catalogue import find_games
from controller.contract.translator import ENGLISH
from controller.paper.document import Document
from controller.paper.geometry import PageBox
from controller.screen.box import Box
from controller.screen.canvas import Canvas
from controller.theme.palette import HUES
from controller.theme.pictures import NoSuchPicture, own_pictures, picture
from controller.theme.portraits import BOT_PICTURE, PORTRAITS
from tests.support.outside import program

ROOT = Path(__file__).parents[3]
SHAPES = {"svg", "g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
GRADIENTS = {"defs", "linearGradient", "stop"}
SIDE, ACROSS = 96, 20
MM_A_PIXEL = 0.1
FOLDERS = "|".join(path.parent.name for path in ROOT.glob("controller/games/*/art"))
WRITTEN_NAME = re.compile(rf"""["']((?:emoji|{FOLDERS})/[\w-]+(?:@\w+)?)["'](?! *[~+])""")
CALLED_NAME = re.compile(r"""picture(?:_url)?\(\s*["']([\w-]+)["'] *[,)]""")


def names_in_the_source():
    files = [
        path
        for folder in ("controller", "web_admin")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".html", ".toml", ".json", ".csv")
    ]
    source = "\n".join(path.read_text(encoding="utf-8") for path in files)
    return {*WRITTEN_NAME.findall(source), *CALLED_NAME.findall(source)}


NAMES = sorted({*own_pictures(), *names_in_the_source()})
SHEET = (SIDE * ACROSS, SIDE * ceil(len(NAMES) / ACROSS))
CELLS = {name: (n % ACROSS * SIDE, n // ACROSS * SIDE) for n, name in enumerate(NAMES)}


def on_the_screen():
    canvas = Canvas(pygame.Surface((1920, 1080)))
    sheet = pygame.Surface(SHEET)
    for name, corner in CELLS.items():
        canvas.surface.fill("white", (0, 0, SIDE, SIDE))
        canvas.picture(name, Box(0, 0, SIDE, SIDE))
        sheet.blit(canvas.surface, corner, (0, 0, SIDE, SIDE))
    return Image.frombytes("RGB", SHEET, pygame.image.tobytes(sheet, "RGB"))


def on_paper():
    document = Document("Pictures", "a4", ENGLISH)
    page = document.new_page()
    for name, (x, y) in CELLS.items():
        page.picture(name, PageBox(*(MM_A_PIXEL * length for length in (x, y, SIDE, SIDE))))
    command = [program("pdftoppm"), "-r", "254", "-W", str(SHEET[0]), "-H", str(SHEET[1])]
    drawn = subprocess.run(command, input=document.finish(), capture_output=True, check=True)
    return Image.open(BytesIO(drawn.stdout))


def in_a_browser(devices):
    page = devices.open(SHEET)
    images = "".join(
        f'<img src="data:image/svg+xml;base64,{b64encode(picture(name).svg).decode()}" '
        f'width="{SIDE}" height="{SIDE}" style="float: left; object-fit: contain">'
        for name in NAMES
    )
    page.set_content(f'<body style="margin: 0">{images}</body>')
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def unlike(one, other):
    """The pictures of which over 3% is another colour, once the edges are softened."""
    first, second = (np.asarray(s.filter(ImageFilter.GaussianBlur(2)), int) for s in (one, other))
    differs = abs(first - second).max(axis=2) > 48
    shares = {name: differs[y : y + SIDE, x : x + SIDE].mean() for name, (x, y) in CELLS.items()}
    return {name: round(share, 2) for name, share in shares.items() if share > 0.03}


def test_every_picture_is_the_same_in_a_browser_on_the_screen_and_on_paper(devices):
    browser = in_a_browser(devices)
    assert set(unlike(browser, Image.new("RGB", SHEET, "white"))) == set(NAMES)
    assert unlike(browser, on_the_screen()) == {}
    assert unlike(browser, on_paper()) == {}


def test_every_name_is_of_a_picture_that_uses_only_what_all_three_can_draw():
    abouts = [game.about for game in find_games().values()]
    named = {BOT_PICTURE, *(portrait.picture for portrait in PORTRAITS.values())}
    named |= {name for about in abouts for name in (about.mascot, about.backdrop)}
    assert named <= set(NAMES)
    for name in NAMES:
        tags = {part.tag.partition("}")[2] for part in fromstring(picture(name).svg).iter()}
        assert tags <= SHAPES | GRADIENTS, name


@pytest.mark.parametrize(
    "name", ["mascott", "emoji/foxx", "emoji/FFFF", "no_such/mascot", "../art/mascot", "mascot@x"]
)
def test_a_misspelt_name_is_refused_by_name(name):
    with pytest.raises(NoSuchPicture, match=re.escape(name)):
        picture(name)


def test_a_picture_takes_a_hue_and_may_hold_another(tmp_path, monkeypatch):
    monkeypatch.setattr("controller.theme.pictures._SHARED", tmp_path)
    (tmp_path / "held.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">'
        '<rect width="100" height="100" fill="currentColor"/>'
        '<use href="emoji/large-red-circle" x="100" width="100"/></svg>'
    )
    canvas = Canvas(pygame.Surface((1920, 1080)))
    canvas.picture("held@sky", Box(0, 0, 200, 100))
    assert canvas.surface.get_at((50, 50)) == pygame.Color(HUES["sky"].screen)
    red, green, _, _ = canvas.surface.get_at((150, 50))
    assert red > 2 * green
