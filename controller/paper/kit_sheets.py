"""The two sheets that open a kit: the rules, and how to put the pieces together."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from controller.contract import About, Text, ntext, text
from controller.paper.blocks import Block, Drawing, Heading, Items, Panel, Paragraph
from controller.paper.canvas import PageCanvas, Words
from controller.paper.flow import Sheet
from controller.paper.geometry import PageBox
from controller.paper.parts import Cards, Kit, Pawns, Poster
from controller.paper.table import PrintedTable
from controller.station.get_help import TELL_AN_ADULT

_RULER_MM = 100


class Contents(NamedTuple):
    title: Words
    first_page: int
    last_page: int


def rules_sheet(about: About, kit: Kit, help: Sequence[Text] = ()) -> Sheet:
    blocks: list[Block] = [
        Drawing(6, lambda canvas, box: _draw_facts(canvas, box, about)),
        Heading(text("How to play")),
        Items(about.how_to_play, numbered=True),
        *kit.rules,
    ]
    if about.house_rules:
        blocks += [Heading(text("House rules")), Items(about.house_rules)]
    blocks += [help_panel(help), Paragraph(about.credit, small=True)]
    return Sheet(about.title, blocks, about.tagline, about.icon, about.colour)


def help_panel(help: Sequence[Text]) -> Panel:
    words = reduce(lambda a, b: text("{first} · {second}", first=a, second=b), help) if help else ""
    return Panel(TELL_AN_ADULT, words, "life-buoy", "sky")


def making_sheet(
    about: About,
    kit: Kit,
    contents: Sequence[Contents],
    faulty: Sequence[str],
    *,
    double_sided: bool,
) -> Sheet:
    """`faulty` are the ids of the cards that do not print whole."""
    sides = (
        text("Print on both sides, flipped on the long edge")
        if double_sided
        else text("Print on one side")
    )
    size = text("Choose actual size (100%), not “fit to page”. Black and white works too.")
    pages = [(entry.title, _pages(entry)) for entry in contents]
    blocks: list[Block] = [
        Panel(sides, size, "printer"),
        Drawing(15, _draw_ruler),
        Heading(text("What is in this kit")),
        PrintedTable((text("Part"), text("Pages")), pages),
        Heading(text("Putting it together")),
        Items(_steps(kit), numbered=True),
    ]
    if faulty:
        title = text("These cards do not print whole. The deck’s page says why.")
        blocks.insert(0, Panel(title, ", ".join(faulty), "triangle-alert", "coral"))
    return Sheet(text("Making the kit"), blocks, about.title, "scissors", about.colour)


def _pages(entry: Contents) -> str:
    first, last = entry.first_page, entry.last_page
    return str(first) if first == last else f"{first}–{last}"


def _steps(kit: Kit) -> list[Text]:
    kinds = {type(part) for part in kit.parts}
    steps = []
    if Cards in kinds:
        steps.append(
            text(
                "Cut out the cards from the front, from cross to cross. Card of 200 g/m² or more "
                "lasts longer and does not show through."
            )
        )
    if Pawns in kinds:
        steps.append(
            text(
                "Cut out each pawn along the solid lines. Fold it on the dashed lines, with the "
                "print outside, and glue the tab inside the base."
            )
        )
    if Poster in kinds:
        steps.append(
            text(
                "Trim each page of the board along its lines with scissors beside them. Row by "
                "row, glue each cut edge onto the dashed line of the page before or above it."
            )
        )
    if kinds & {Cards, Pawns}:
        steps += [
            text(
                "To play with a reader, stick a 25 mm NFC tag on each dashed circle. Use tags "
                "that all look alike."
            ),
            text(
                "Stack the pieces by the small ringed number in the corner, with 1 on top. Start "
                "enrolment on the admin page, and tap them in that order."
            ),
        ]
    return steps


def _draw_facts(canvas: PageCanvas, box: PageBox, about: About) -> None:
    length = ntext("About {n} minute", "About {n} minutes", about.minutes)
    x, y = box.x, box.centre[1]
    for icon, words in (("users", about.players), ("clock", length)):
        canvas.icon(icon, x + 3, y, 5, about.colour)
        canvas.label(words, x + 8, y, 10.5, bold=True, align="left")
        x += canvas.width_of(words, 10.5, bold=True) + 16


def _draw_ruler(canvas: PageCanvas, box: PageBox) -> None:
    """True to size even on a sheet that was shrunk to fit its page."""
    ruler = canvas.placed(box.x, box.y + 7, 1 / canvas.scale)
    ruler.line((0, 0), (_RULER_MM, 0))
    for mm in range(0, _RULER_MM + 1, 10):
        ruler.line((mm, 0), (mm, -4 if mm % 50 == 0 else -2))
    check = text("At the right size, this line is {n} mm long.", n=_RULER_MM)
    ruler.label(check, 0, 4, 8.5, "grey", align="left")
