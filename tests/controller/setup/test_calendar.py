from datetime import datetime

import pytest

from controller.setup.calendar import DAY, Calendar
from tests.support.admin import finish_match

STALE = 1_600_000_000
TODAY = 1_900_000_000


@pytest.fixture
def values(table):
    return table.app.store.values


def offline(values, system_time=STALE):
    return Calendar(values, lambda: system_time, lambda: False)


def test_the_browsers_date_and_zone_outlive_a_restart(values):
    offline(values).learn(TODAY, "Asia/Tokyo")
    later = offline(values, STALE + 60)
    assert later.now() == TODAY + 60
    assert later.local(TODAY).replace(tzinfo=None) == datetime(2030, 3, 18, 2, 46, 40)


def test_network_time_outranks_any_browser(values):
    offline(values).learn(TODAY, "UTC")
    online = Calendar(values, lambda: STALE, lambda: True)
    assert online.now() == STALE
    online.learn(TODAY, "UTC")
    assert offline(values).now() == STALE


@pytest.mark.parametrize("zone", ["UTC", "", "Europe", "No/Where", "../x", "\0"])
def test_a_browser_that_nearly_agrees_or_names_no_zone_writes_nothing(table, values, zone):
    (calendar := offline(values)).learn(TODAY, "UTC")
    changes = table.app.store.database.own_changes()
    calendar.learn(TODAY + 30, zone)
    assert table.app.store.database.own_changes() == changes


def test_reports_and_retention_follow_the_learnt_date(table):
    app = table.app
    app.calendar.has_network_time = lambda: False
    app.settings.change({"retention_days": 5})
    app.calendar.learn(TODAY, "UTC")
    app.retention.trust_date()
    finish_match(table)
    assert app.store.reports.all()[0].finished_at == pytest.approx(TODAY, abs=600)
    app.retention.tend()
    assert app.store.reports.all()
    app.calendar.learn(TODAY + 7 * DAY, "UTC")
    app.retention.tend()
    assert app.store.reports.all() == []
