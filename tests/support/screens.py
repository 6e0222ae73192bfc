"""Displays of every shared scene, as full as a classroom makes them."""

from itertools import islice

from msgspec.structs import replace

from controller.catalogue import Catalogue
from controller.contract import verbatim
from controller.screen import picture_queue, preview
from controller.station import display as d
from controller.theme.portraits import portrait_picture

ADDRESS = "http://192.168.100.200:8080/join"
WARNING = "No reader on SPI1: add dtoverlay=spi1-3cs to /boot/firmware/config.txt and reboot."


def finish_pictures() -> None:
    """Waits until the thread has drawn every picture that a hurried frame went without."""
    picture_queue._THREAD.submit(int).result()


def shared_displays(catalogue: Catalogue) -> dict[str, d.Display]:
    abouts = [game.about for game in catalogue.values()]
    games = [
        d.MenuItem(str(a.title), str(a.tagline), a.icon, a.colour, a.mascot, a.backdrop)
        for a in abouts
    ]
    menu = d.Menu("idle", items=(*games, d.MenuItem("Shut down", icon="power")), cursor=1)
    surf = catalogue["surf-vival"]
    view = next(islice(preview.match_views(surf, 12), 3, None))
    noted = replace(view.room, notes=(verbatim("The table restarted. Resume when all are back."),))
    lobby = preview.lobby_of(view)
    cards = next(preview.match_views(catalogue["cybersafety"], 4))
    rooms = tuple(
        d.RoomLine(f"KTR{letter}", preview.NAMES[n : n + 4], "Round 4 of 10", n == 1, n == 2,
                   "Maximiliana-Rose is offline" * (n == 3))
        for n, letter in enumerate("ABCDEFGH")
    )  # fmt: skip
    faces = tuple(portrait_picture("", n) for n in range(3 * len(preview.NAMES)))
    task = d.Task(
        "Tag the board", "Duck 7", "Hold its sticker on the reader.", "nfc", "amber", 7, 85
    )
    notice = d.Notice(1, "Scams 3 is too low. Play Scams 6 or higher, or another 5.", "refused")
    displays = {
        "idle": d.Display(d.Idle(), menu, ADDRESS, warnings=(WARNING,)),
        "lobby": preview.display_of(replace(lobby, room=noted)),
        "small-lobby": preview.display_of(replace(lobby, seats=lobby.seats[:4])),
        "question": d.Display(
            d.Idle(),
            d.Menu("ask", "Shut down", (d.MenuItem("No", icon="x"), d.MenuItem("Yes"))),
            ADDRESS,
        ),
        "empty-lobby": preview.display_of(replace(lobby, seats=lobby.seats[:1])),
        "pause": preview.display_of(replace(view, paused=True, room=noted)),
        "notice": replace(
            preview.display_of(cards), notice=notice, warnings=(WARNING, "Backing up")
        ),
        "arrivals": d.Display(
            d.Classroom("no-entry", preview.NAMES * 3, (), pictures=faces),
            d.Menu(),
            ADDRESS,
            "MXPD",
        ),
        "class": d.Display(
            d.Classroom("no-entry", ("Jo",), rooms, 754, 1), d.Menu(), ADDRESS, "MXPD"
        ),
        "task": d.Display(replace(task, points=("duck-7",))),
    }
    hotspot = d.Hotspot("cybertable-4821", "mwhkmwxbdm")
    for name in ("idle", "lobby", "class", "pause"):
        link = f"http://10.42.0.1/join/{displays[name].code}".removesuffix("/join/")
        displays[f"hotspot-{name}"] = replace(displays[name], join_url=link, hotspot=hotspot)
    displays["no-network"] = replace(displays["class"], join_url="")
    return displays
