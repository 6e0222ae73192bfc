"""Pages, their footers, and the finished PDF."""

from typing import NamedTuple

from fpdf import ViewerPreferences
from fpdf.enums import Duplex

from controller.contract import text
from controller.contract.translator import Translator
from controller.paper.canvas import PageCanvas, Words
from controller.paper.geometry import PAPERS, PageBox, Paper
from controller.paper.typeface import PageTypeface
from controller.theme.direction import language_is_rtl

_FOOTER_SIDE_MM = 20
_FOOTER_RISE_MM = 10


class Page(NamedTuple):
    canvas: PageCanvas
    caption: Words


class Document:
    """`ruler` is a canvas that is never printed, for measuring text before its page exists."""

    def __init__(self, title: Words, paper: Paper, translator: Translator) -> None:
        self.sheet = PAPERS[paper]
        self.ruler = PageCanvas(PageTypeface(self.sheet), translator)
        self.pages: list[Page] = []
        self._title = self.ruler.say(title)

    def new_page(self, caption: Words = "", *, may_mirror: bool = True) -> PageCanvas:
        """In a right-to-left language the page is laid out from its right edge."""
        typeface, translator = self.ruler.typeface, self.ruler.translator
        mirrored = may_mirror and language_is_rtl(translator.language)
        origin = (self.sheet.width if mirrored else 0, 0)
        canvas = PageCanvas(typeface, translator, origin=origin, mirrored=mirrored)
        self.pages.append(Page(canvas, caption))
        return canvas

    def finish(self, *, double_sided: bool = False) -> bytes:
        for number, page in enumerate(self.pages, 1):
            self._draw_footer(page, number)
        pdf = self.ruler.typeface.pdf
        pdf.set_title(self._title)
        pdf.set_creator("cybertable")
        pdf.set_lang(self.ruler.translator.language.replace("_", "-"))
        pdf.viewer_preferences = ViewerPreferences(
            display_doc_title=True,
            duplex=Duplex.DUPLEX_FLIP_LONG_EDGE if double_sided else None,
            print_scaling="None",
        )
        for index, page in enumerate(self.pages):
            if index:
                pdf.add_page()
            page.canvas.play(pdf)
        return bytes(pdf.output())

    def _draw_footer(self, page: Page, number: int) -> None:
        width = self.sheet.width - 2 * _FOOTER_SIDE_MM
        line = PageBox(_FOOTER_SIDE_MM, self.sheet.bottom - _FOOTER_RISE_MM, width, 4)
        parts = ("cybertable", self._title, page.canvas.say(page.caption))
        left = line._replace(width=width - 28)
        page.canvas.text(" · ".join(filter(None, parts)), left, 7.5, "grey", least=6)
        count = text("Page {n} of {last}", n=number, last=len(self.pages))
        page.canvas.text(count, line, 7.5, "grey", align="right")
