from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.support.admin import finish_match


def test_the_bundle_tells_of_faults_but_holds_no_name_secret_or_address(table, client):
    app, code = table.app, finish_match(table, name="Wilhelmina")
    app.staff.set_password("teacher", "battery staple")
    app.settings.change({"address": "games.school.test"})
    token = app.staff.program_token()
    (table.data / "cybertable.log").write_text(
        f"2026-01-01 09:00:00,000 ERROR A fault in room {code}: {token} from 203.0.113.7\n"
        "Traceback (most recent call last):\n"
        f'  File "{table.data}/x.py", line 7, in deal\n'
        "KeyError: 'Wilhelmina'\n"
        "    holds Wilhelmina's cards\n"
    )
    bundle = ZipFile(BytesIO(client.get("/admin/support/bundle").data))
    words = "".join(bundle.read(name).decode() for name in bundle.namelist())
    hash = app.store.values.get("password:teacher")["scrypt"]
    private = ("Wilhelmina", f"room {code}", token, hash, "203.0.113", "school", str(table.data))
    assert [secret for secret in private if secret in words] == []
    for useful in ("KeyError", "line 7, in deal", '"max_milliamps": 2000', "ok  Lights"):
        assert useful in words


@pytest.mark.parametrize(
    ("path", "asked"),
    [("restart", "restart_daemon"), ("reboot", "reboot"), ("power-off", "power_off")],
)
def test_the_power_buttons_reach_the_machine(table, client, path, asked):
    assert "sheet" in client.post(f"/admin/support/{path}").json
    assert table.machine.asked == [asked]
