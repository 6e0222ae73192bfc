"""A followed route is asked when its page may have changed, and not otherwise."""

from itertools import islice

import pytest

from tests.support.following import following
from web_admin.live import page_streams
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
    monkeypatch.setattr(page_streams, "PING_SECONDS", 0)
    return paths


def wait_five_looks(lines):
    assert len(list(islice((line for line in lines if line == "event: ping"), 5))) == 5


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
