"""The real daemon, with faults that a test switches on by writing files into its data folder.

| File | Effect |
|---|---|
| `date` | seconds to add to the date |
| `address` | the machine's address on the network, which is only ever shown |
| `bug` | the rules of the game with this id raise |
| `stall` | commits wait until the file is removed, and `stalled` appears |

SIGUSR1 writes the names of the imported modules to `modules`. Send buffers are small, so that a
phone that stops reading is soon felt.
"""

import signal
import socket
import sys
import time
from pathlib import Path

COMMAND = (sys.executable, "-P", __file__)


def _switch(name):
    try:
        return Path(name).read_text()
    except FileNotFoundError:
        return ""


def _rig_date():
    true_date = time.time
    time.time = lambda: true_date() + float(_switch("date") or 0)


def _rig_address():
    from controller.network import address

    address.EVERY_ADDRESS = ("127.0.0.1",)
    address.lan_addresses = lambda: _switch("address").split()


def _rig_rules(game):
    sound = game.play

    def play(state, *arguments):
        if _switch("bug") == game.id:
            raise KeyError(state)
        return sound(state, *arguments)

    game.play = play


def _rig_disk():
    from controller.store.matches import Matches

    sound = Matches.commit

    def commit(*arguments):
        while _switch("stall"):
            Path("stalled").touch()
            time.sleep(0.01)
        sound(*arguments)

    Matches.commit = commit


def _rig_sockets():
    sound = socket.create_server

    def create_server(*arguments, **options):
        listener = sound(*arguments, **options)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        return listener

    socket.create_server = create_server


def _list_modules(*_):
    Path("modules.partial").write_text("\n".join(list(sys.modules)))
    Path("modules.partial").rename("modules")


if __name__ == "__main__":
    _rig_date()
    from controller.catalogue import find_games
    from cybertable.cli import main

    _rig_address()
    _rig_disk()
    _rig_sockets()
    for game in find_games().values():
        _rig_rules(game)
    signal.signal(signal.SIGUSR1, _list_modules)
    main()
