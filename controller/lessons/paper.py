"""A lesson on paper: the teacher's script on one page, and the A to D cards."""

from collections.abc import Sequence
from functools import partial

from controller.content import answer_cards
from controller.contract import Text, text
from controller.contract.game import AnyGame
from controller.contract.translator import Translator
from controller.lessons.flow import STEP_NAMES
from controller.paper.blocks import Block, Heading, Items, Paragraph
from controller.paper.canvas import PageCanvas
from controller.paper.card_design import Card, CardBack
from controller.paper.card_sheets import add_cards
from controller.paper.document import Document
from controller.paper.flow import Sheet, add_one_page
from controller.paper.geometry import PageBox, Paper
from controller.paper.ink import tint
from controller.paper.kit_sheets import help_panel
from controller.paper.parts import Cards
from controller.paper.table import PrintedTable
from controller.rooms.lesson import Pairs
from controller.station.get_help import TELL_AN_ADULT
from controller.theme.palette import OPTION_HUES

_HOW_TO_RUN = text(
    "Press “Teach this lesson” on the Games page, or choose “Teach a lesson” at the table. Then "
    "press Next for each step. The minutes are for a lesson of 45; play gets what the rest leave."
)


def script_page(
    game: AnyGame, pairs: Pairs, help: Sequence[Text], paper: Paper, translator: Translator
) -> bytes:
    """All that a cover teacher needs, with the key to the questions."""
    assert game.teaching
    say, about, script = translator.say, game.about, game.teaching.script
    steps = [(STEP_NAMES[p.step], str(p.minutes), " ".join(map(say, p.say))) for p in script]
    points = [(point.ask, point.answer) for part in script for point in part.talking_points]
    key = [
        (q.text, f"{q.right.upper()}: {say(next(o.text for o in q.options if o.id == q.right))}")
        for pair in pairs
        for q in {q.id: q for q in pair}.values()
    ]
    blocks: list[Block] = [
        Paragraph(_HOW_TO_RUN),
        Heading(text("By the end, pupils can")),
        Items([objective.text for objective in game.teaching.objectives]),
        PrintedTable((text("Step"), text("Minutes"), text("What to say")), steps),
        PrintedTable((text("Talk it over"), text("A model answer")), points),
        PrintedTable((text("Question"), text("Right answer")), key),
        help_panel(help),
    ]
    subtitle = text("The teacher’s script. It has the answers, so keep it from the class.")
    document = Document(about.title, paper, translator)
    add_one_page(document, Sheet(about.title, blocks, subtitle, about.icon, about.colour))
    return document.finish()


def cards_to_hold_up(help: Sequence[Text], paper: Paper, translator: Translator) -> bytes:
    """One page for each pupil, to fold or cut into four."""
    document = Document(text("A to D cards"), paper, translator)
    canvas, sheet = document.new_page(text("Fold or cut along the dashed lines")), document.sheet
    (x, y), lines = sheet.centre, "\n".join(map(translator.say, (TELL_AN_ADULT, *help)))
    canvas.line((x, 8), (x, sheet.bottom - 12), stroke="grey", dash=2)
    canvas.line((8, y), (sheet.right - 8, y), stroke="grey", dash=2)
    for cell, option in zip(sheet.cells(2, 2), OPTION_HUES, strict=True):
        card, hue = cell.inset(9, 13), OPTION_HUES[option]
        canvas.rect(card, fill=tint(hue), stroke=hue, width=1.5, radius=7)
        canvas.label(option.upper(), card.centre[0], card.centre[1] - 10, 260, hue, bold=True)
        foot = PageBox(card.x + 5, card.bottom - 26, card.width - 10, 23)
        canvas.text(lines, foot, 9, align="centre", valign="middle", least=6)
    return document.finish()


def cards_for_teams(paper: Paper, translator: Translator) -> bytes:
    """A team's four cards share one back, so that nobody sees which they tap."""
    cards = [
        Card(
            piece.id,
            piece.title,
            piece.group,
            piece.icon,
            piece.colour,
            back=CardBack(piece.group, "hand", "sky"),
            draw=partial(_draw_letter, answer_cards.ANSWERS[piece.id][1]),
        )
        for piece in answer_cards.PIECES
    ]
    title = answer_cards.TITLE
    numbers = {card.piece: number for number, card in enumerate(cards, 1)}
    document = Document(title, paper, translator)
    add_cards(document, Cards(title, cards), CardBack(title, "hand", "sky"), numbers, large=False)
    return document.finish(double_sided=True)


def _draw_letter(option: str, canvas: PageCanvas, box: PageBox) -> None:
    canvas.label(option.upper(), *box.centre, 150, OPTION_HUES[option], bold=True)
