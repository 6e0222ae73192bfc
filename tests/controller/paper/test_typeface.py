from gettext import NullTranslations
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont
from pypdf import PdfReader

from controller.contract.translator import ENGLISH, Translator
from controller.paper.blocks import Block, Heading, Items, Paragraph
from controller.paper.flow import Sheet
from controller.paper.geometry import MM_PER_POINT, PageBox
from controller.paper.notice import make_notice
from controller.paper.table import PrintedTable
from controller.paper.typeface import PageTypeface
from controller.paper.wrapping import fit
from controller.theme.fonts import MISSING
from tests.support.pdfs import page_texts, printed_on

NO_FONT_HAS = "\U000e0fff"


def notice(*blocks: Block, title: str = "Notice") -> bytes:
    return make_notice(Sheet(title, blocks), "a4", ENGLISH)


def test_a_teacher_s_text_stays_text() -> None:
    words = r"Zoë Łukasz Ελένη Дмитрий Nguyễn <b>&amp; **x** (a\b) {nb} =1+1"
    assert page_texts(notice(Paragraph(words), Heading(words)))[0].count(words) == 2


def test_joined_letters_are_shaped_and_stay_text() -> None:
    typeface, joined = PageTypeface(), "क्षमा"
    assert typeface.width(joined, 10, False) < sum(typeface.width(c, 10, False) for c in "कषमा")
    assert joined in page_texts(notice(Paragraph(joined)))[0]


def test_arabic_needs_no_font_of_the_machine_s_and_stays_joined_across_vowel_marks(monkeypatch):
    monkeypatch.setattr("controller.paper.typeface.font_with", lambda character: None)
    plain, vowelled = (PageTypeface().width(word, 10, False) for word in ("يشغل", "يُشَغِّلُ"))
    assert vowelled == pytest.approx(plain, rel=0.02)
    assert plain < 0.8 * sum(PageTypeface().width(letter, 10, False) for letter in "يشغل")
    fonts = PdfReader(BytesIO(notice(Paragraph("يشغل")))).pages[0]["/Resources"]["/Font"]
    assert any("NotoSansArabic" in font["/BaseFont"] for font in fonts.values())


@pytest.mark.parametrize("before", ["كلمة", "🦊"])
def test_a_line_after_one_in_another_font_prints_in_its_own(before):
    pdf = notice(Heading(before), Paragraph(before), Paragraph("Next 12"), Heading("Bold 34"))
    assert "Next 12 Bold 34" in page_texts(pdf)[0]
    table = PrintedTable((before, before), [(before, "Cell 56"), ("Cell 78", before)])
    assert "Cell 56 Cell 78" in page_texts(notice(table))[0]


def test_a_right_to_left_page_is_the_mirror_of_an_english_one():
    sheet = Sheet("Title", [Paragraph("Words")])
    english, arabic = (
        next(run for run in printed_on(make_notice(sheet, "a4", t), 1) if run.words == "Words")
        for t in (ENGLISH, Translator("ar", NullTranslations()))
    )
    end = arabic.x + PageTypeface().width("Words", arabic.size, False)
    assert (210 - end, arabic.y) == pytest.approx((english.x, english.y), abs=0.02)


def test_invisible_characters_vanish_and_unprintable_ones_leave_a_mark() -> None:
    page = page_texts(notice(Paragraph(f"S\u200ba\x00m\ud800 e\u0301 {NO_FONT_HAS}")))[0]
    assert f"Sam é {MISSING}" in page


def test_bold_is_a_real_weight_and_is_measured_as_it_prints() -> None:
    fonts = PdfReader(BytesIO(notice(title="m"))).pages[0]["/Resources"]["/Font"].values()
    bold = next(font for font in fonts if "Bold" in font["/BaseFont"])
    file = bold["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()
    embedded = TTFont(BytesIO(file))
    assert embedded["OS/2"].usWeightClass == 700
    advance, _ = embedded["hmtx"][embedded.getBestCmap()[ord("m")]]
    ems = PageTypeface().width("m", 1, bold=True) / MM_PER_POINT
    assert ems == pytest.approx(advance / 1000, abs=0.001)


def test_fitted_text_never_leaves_its_box() -> None:
    typeface, box = PageTypeface(), PageBox(0, 0, 30, 12)
    for words in ("Short", "Several words that need a smaller size", "x" * 500, "ab " * 500):
        fitted = fit(typeface, words, box, 12, 6, bold=True)
        assert fitted.height <= box.height
        assert all(typeface.width(line, fitted.size, True) <= 30.01 for line in fitted.lines)
        assert fitted.lines[-1].endswith("…") == (len(words) >= 500)


def test_a_notice_shrinks_to_stay_on_one_page() -> None:
    pages = page_texts(notice(Items([f"Point {n}" for n in range(60)])))
    assert len(pages) == 1
    assert "Point 59" in pages[0]
