import os
import pwd
import shutil

import pytest

from controller.station_control.remote import broker
from tests.support.outside import program


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_the_users_file_gets_mosquittos_own_group_when_made_and_when_kept(tmp_path):
    program("mosquitto")
    mosquitto, users = pwd.getpwnam("mosquitto"), tmp_path / "mosquitto/users.json"
    users.parent.mkdir()
    shutil.chown(users.parent, "mosquitto", "root")  # As Debian's package leaves it.
    contents = set()
    for _ in range(2):
        broker.set_up(tmp_path / "data", users, 1883, "127.0.0.1")
        assert (users.stat().st_uid, users.stat().st_gid) == (mosquitto.pw_uid, mosquitto.pw_gid)
        contents.add(users.read_bytes())
        shutil.chown(users, group="root")
    assert len(contents) == 1
