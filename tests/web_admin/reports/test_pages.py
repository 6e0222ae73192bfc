import re
from io import BytesIO

import pytest
from msgspec.structs import replace
from openpyxl import load_workbook

from controller.contract import codec
from controller.setup.calendar import DAY
from controller.store.matches import SaveReport
from tests.support.admin import finish_match, refusal, staff_client
from tests.support.pdfs import page_texts

NOON = 1_900_065_600


@pytest.fixture
def teacher(table):
    return staff_client(table, "teacher")


def finish_and_leave_open(table, name):
    code = finish_match(table, name=name)
    table.rooms.attach("main", None)
    return code


def lesson_links(teacher):
    return re.findall(r'href="(/reports/lessons/.*?)"', teacher.get("/reports").text)


def test_rooms_that_were_open_together_on_one_day_are_one_lesson(table, teacher):
    calendar = table.app.calendar
    calendar.has_network_time = lambda: False
    for day, name in ((0, "Ada"), (0, "Cy"), (1, "Di")):
        calendar.learn(NOON + day * DAY, "UTC")
        finish_and_leave_open(table, name)
    table.rooms.close_all()
    finish_match(table, name="Ed")
    pages = [teacher.get(link).text for link in lesson_links(teacher)]
    players = [re.findall("<bdi>(Ada|Cy|Di|Ed)<", page) for page in pages]
    assert players == [["Ed"], ["Di"], ["Ada", "Cy"]]
    assert re.search("Came up in [A-Z]{4}, [A-Z]{4}<", pages[2])


def test_a_finished_room_links_to_its_report(table, teacher):
    link = f"/reports/rooms/{finish_match(table)}"
    assert link in teacher.get("/host").text
    assert "Questions to discuss" in teacher.get(link, follow_redirects=True).text


@pytest.mark.parametrize("scope", ["match", "lesson"])
def test_a_report_downloads_as_pdf_and_xlsx_with_names_as_text(table, teacher, scope):
    finish_match(table, name="=1+1")
    match = f"/reports/matches/{table.app.store.reports.all()[0].id}"
    link = match if scope == "match" else lesson_links(teacher)[0]
    assert "=1+1" in " ".join(page_texts(teacher.get(f"{link}/pdf").data))
    book = load_workbook(BytesIO(teacher.get(f"{link}/xlsx").data))
    cells = [cell for sheet in book for row in sheet for cell in row if "=1+1" in str(cell.value)]
    assert {cell.data_type for cell in cells} == {"s"}


@pytest.mark.parametrize("path", ["matches/x", "matches/x/pdf", "lessons/x", "rooms/X"])
def test_an_erased_report_says_so(teacher, path):
    assert "erased" in refusal(teacher.get(f"/reports/{path}"))


def test_the_list_is_paged_and_a_page_reads_only_its_own_reports(table, teacher, monkeypatch):
    finish_match(table)
    (first,) = table.app.store.reports.all()
    copies = (replace(first, id=f"m{n}", lesson=f"l{n // 5}") for n in range(99))
    table.app.store.matches.commit(SaveReport(copy.id, codec.dump(copy)) for copy in copies)
    load, read = codec.load, []
    monkeypatch.setattr(codec, "load", lambda *given: read.append(given) or load(*given))
    teacher.get("/reports/matches/m7")
    assert 1 <= len(read) <= 2
    link, pages = "/reports", []
    while link:
        read.clear()
        text = teacher.get(link).text
        assert len(read) <= 41
        pages.append(re.findall(r'href="/reports/matches/(.*?)"', text))
        link = "".join(re.findall(r'rel="next" href="(.*?)"', text))
    assert [len(page) for page in pages] == [40, 40, 20]
    assert len({id for page in pages for id in page}) == 100


def test_a_lesson_is_erased_alone(table, teacher):
    finish_match(table, name="Cy")
    table.rooms.close_all()
    finish_match(table, name="Ed")
    teacher.post(f"{lesson_links(teacher)[0]}/erase")
    assert [match.names[0] for match in table.app.store.reports.all()] == ["Cy"]
