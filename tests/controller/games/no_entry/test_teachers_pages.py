"""What the teacher's pages and the virtual table do for No-Entry."""

import pytest


def test_the_teacher_s_page_chooses_think_mode_for_phones_and_the_api_does_not(table, web):
    def think(path, **body):
        reply = web.call("POST", path, web.teacher, {"game": "no-entry", **body})
        assert reply.status_code < 400
        lesson, room = table.app.lessons.current(), table.rooms.at_station("main")
        options = lesson.record.given if lesson else room.room.config.options
        table.rooms.close_all()
        return options.get("think", False)

    assert think("/host/rooms")
    assert think("/host/rooms", whole_class=True)
    assert think("/host/demo")
    assert not think("/host/rooms", options={"think": False})
    assert not think("/host/rooms", options={"cards": "table"})
    assert not think("/api/rooms")
    assert not think("/api/lessons")


@pytest.mark.parametrize(("think", "cards"), [(False, "table"), (True, "phones")])
def test_asking_for_think_mode_deals_to_phones_at_a_tagged_table(table, think, cards):
    assert table.view(table.open("no-entry", think=think)).room.options["cards"] == cards


def test_the_virtual_table_s_cards_show_their_icons(table, web, devices):
    table.move(table.open("no-entry", cards="table"), "start")
    page = web.staff_page(devices, "/table")
    marks = page.locator("[data-card='no-entry/ransomware'] .badge")
    marks.first.wait_for(state="attached")
    assert marks.all_text_contents() == ["Update", "Download", "Backup"]
    assert marks.locator("svg").count() == 3
