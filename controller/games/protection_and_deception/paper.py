"""The rules sheet. The game is played on phones, so there is nothing to cut out."""

from functools import partial

from controller.contract import listed, text
from controller.contract.deck import Deck
from controller.games.protection_and_deception.content.cards import ATTACKS, PACKAGES, Attack, art
from controller.paper.blocks import Block, Drawing, Heading
from controller.paper.canvas import PageCanvas
from controller.paper.geometry import PageBox
from controller.paper.parts import GamePaper, Kit

_JOURNEY = (
    (art("computer", "sky"), text("Your computer")),
    (art("mesh", "sky"), text("Mesh point")),
    (art("router", "sky"), text("Router")),
    (art("hub"), text("Internet")),
    (art("router", "orange"), text("Router")),
    (art("mesh", "orange"), text("Mesh point")),
    (art("critical"), text("Their critical computer")),
)


def kit(deck: Deck | None) -> Kit:
    attacks = [Drawing(17, partial(_attack, attack)) for attack in ATTACKS]
    journey: list[Block] = [Heading(text("A ring’s journey")), Drawing(28, _journey)]
    return Kit(rules=[*journey, Heading(text("The attacks")), *attacks])


def _journey(canvas: PageCanvas, box: PageBox) -> None:
    cells = box.cells(len(_JOURNEY), 1)
    half, y = cells[0].width / 2, box.y + 9
    canvas.line((box.x + half, y), (box.x + box.width - half, y), width=0.8)
    for cell, (picture, words) in zip(cells, _JOURNEY, strict=True):
        canvas.picture(picture, PageBox(cell.x, cell.y, cell.width, 18))
        canvas.text(words, PageBox(cell.x, cell.y + 19, cell.width, 9), 9, align="centre")


def _attack(attack: Attack, canvas: PageCanvas, box: PageBox) -> None:
    card, x, width = ATTACKS[attack], box.x + 21, box.width - 21
    packages = listed(n for n, stops in PACKAGES.items() if attack in stops)
    stopped = text("Stopped by packages {packages}", packages=packages)
    canvas.picture(art(attack), PageBox(box.x, box.y, 17, 17))
    canvas.text(card.name, PageBox(x, box.y, width / 2, 6), 12, bold=True)
    canvas.text(stopped, PageBox(x + width / 2, box.y + 0.7, width / 2, 5), 10, align="right")
    canvas.text(card.effect, PageBox(x, box.y + 6, width, 5.5), 10)
    canvas.text(card.meaning, PageBox(x, box.y + 11.3, width, 5.5), 10, "grey")


PAPER = GamePaper(kit)
