"""A followed route is asked when its page may have changed, and not otherwise."""

import json
from itertools import islice

import pytest

from controller.contract.board import POINTS
from tests.support.following import following
from web_admin.live import page_streams, table_feed
from web_admin.live.page_streams import PageStreams


@pytest.fixture
def asked(monkeypatch):
    """The paths that streams have asked for. Each look is quick, and ends with a ping."""
    paths, answer = [], PageStreams._answer

    def noting(streams, scope):
        paths.append(scope["path"])
        return answer(streams, scope)

    monkeypatch.setattr(PageStreams, "_answer", noting)
    monkeypatch.setattr(page_streams, "_LOOK_SECONDS", 0.01)
    monkeypatch.setattr(page_streams, "_ADMIN_LOOK_SECONDS", 0.01)
    monkeypatch.setattr(page_streams, "PING_SECONDS", 0)
    return paths


def wait_five_looks(lines):
    assert len(list(islice((line for line in lines if line == "event: ping"), 5))) == 5


def next_event(lines, name):
    next(line for line in lines if line == f"event: {name}")
    return next(lines).removeprefix("data: ")


def test_the_teachers_page_is_left_alone_until_a_phone_comes_online(table, web, asked):
    ada = table.join(table.open("surf-vival"), "Ada")
    assert table.display
    with following(web, "/host/live", web.teacher, pings=True) as lines:
        offline = next(lines)
        wait_five_looks(lines)
        assert asked == ["/host/live"]
        with table.app.presence.online(ada.key):
            assert next(line for line in lines if line != "event: ping") != offline


def test_a_practice_hears_of_its_own_steps_alone_and_then_of_the_match(table, web, asked):
    code = table.open("protection-and-deception")
    token = web.join(code, "Ada")
    web.call("GET", "/practice", token)
    with following(web, "/practice/live", token, pings=True) as lines:
        assert "practice-0" in next(lines)
        table.join(code, "Ben")
        wait_five_looks(lines)
        assert asked == ["/practice/live"]
        table.move(code, "start")
        assert list(lines)[-2:] == ["event: reload", "data:/play"]


@pytest.mark.parametrize(
    ("path", "change"),
    [
        ("/admin", lambda table: table.app.station.rig.simulated.unplug("reader")),
        ("/admin/network", lambda table: table.app.settings.change({"address": "other.test"})),
        ("/admin/self-test", lambda table: table.app.checklist.mark("lights")),
        ("/admin/backups", lambda table: table.app.backups.back_up_if_changed()),
        ("/admin/support", lambda table: (table.data / "cybertable.log").write_text("A line")),
    ],
)
def test_an_admin_page_is_left_alone_until_what_it_shows_changes(table, web, asked, path, change):
    table.app.calendar.now = lambda: 1_800_000_000
    assert table.display
    with following(web, f"{path}/live", web.technician, pings=True) as lines:
        before = next(lines)
        wait_five_looks(lines)
        assert asked == [path]
        change(table)
        soon = (line for line in islice(lines, 500) if line != "event: ping")
        assert next(soon) != before


def test_a_stream_gives_nothing_to_those_whom_its_page_refuses(web):
    for path, token in (
        ("/table/live", None),
        ("/admin/live", web.teacher),
        ("/admin/tags/file/live", web.technician),
    ):
        with following(web, path, token) as lines:
            assert list(lines) == ["event: reload"], path


def test_the_virtual_table_is_sent_what_changed_until_its_sign_in_ends(table, web):
    with following(web, "/table/live", web.teacher) as lines:
        first = json.loads(next_event(lines, "devices"))
        assert (len(first["lights"]), first["sounds"], first["music"]) == (len(POINTS), [], None)
        table.app.station.test_sound()
        while "sounds" not in (news := json.loads(next_event(lines, "devices"))):
            assert list(news) == ["lights"]
        assert (news["sounds"], "music" in news) == ([[1, "start", 0.8]], False)
        table.app.staff.sign_out(web.teacher)
        assert list(lines)[-1] == "event: reload"


def test_the_screens_picture_is_named_only_when_it_changes(table, web, monkeypatch):
    monkeypatch.setattr(table_feed, "_WATCH_SECONDS", 0.01)
    pictures = iter([b"0:02"] * 3 + [b"0:01"] * 3)
    table.screen.png = lambda: next(pictures, b"0:00")
    assert table.display
    with following(web, "/table/live", web.teacher) as lines:
        assert len({next_event(lines, "screen") for _ in range(3)}) == 3
