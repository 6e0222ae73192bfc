"""What one No-Entry move costs with decks of different sizes. It needs Linux.

Usage: python benchmarks/deck_size.py
"""

import subprocess
import sys
import time
from collections.abc import Iterator

import psutil
from one_table import running_app

from controller.app import Application
from controller.contract import codec
from controller.contract.translator import ENGLISH
from controller.rooms.callers import THE_HOST, Caller

SIZES = (56, 200, 2000)
ROUNDS = 5
_KINDS = ("vulnerability", "attack", "defence")


def add_deck(app: Application, size: int) -> None:
    words = "A sentence about as long as one on a real card, which says what happens and why."
    rows = (
        f'c{n},{_KINDS[n % 3]},Card {n},Icon{chr(65 + n // 3 % 8)},"{words}"' for n in range(size)
    )
    command = ("deck", "import", "-", "--name", "large", "--data", str(app.store.folder))
    subprocess.run(
        (sys.executable, "-m", "cybertable", *command),
        input="\n".join(("id,kind,title,icons,text", *rows)).encode(),
        stdout=subprocess.DEVNULL,
        check=True,
    )
    app.look_around()


def rounds(attacker: Caller, defender: Caller) -> Iterator[tuple[Caller, dict[str, str]]]:
    for number in range(ROUNDS):
        yield THE_HOST, {"type": "tap", "card": f"large/c{3 * number}"}
        yield THE_HOST, {"type": "show"}
        yield attacker, {"type": "answer", "card": "c1"}
        yield defender, {"type": "answer", "card": "c2"}
        yield THE_HOST, {"type": "reveal"}


def measure(size: int, cards: str) -> str:
    """Each move is committed, shown at the station and made into both phones' views."""
    with running_app() as app:
        add_deck(app, size)
        options = {"deck": "large", "cards": cards, "seconds": 0, "target": 100}
        code = app.rooms.open("no-entry", options).code
        found = (app.rooms.whereabouts(app.rooms.join(code, name).token) for name in ("Ada", "Bo"))
        people = [each[0] for each in found if each]
        app.rooms.move(code, THE_HOST, {"type": "start"})
        if cards == "phones":
            app.rooms.move(code, THE_HOST, {"type": "skip"})
            app.rooms.move(code, THE_HOST, {"type": "replay_round"})
            if app.rooms.views(code).room.state.seats.attacker == 2:
                people.reverse()
        moves, sent = list(rounds(*people)), 0
        cpu, written = time.process_time(), psutil.Process().io_counters().write_chars
        for caller, move in moves:
            app.rooms.move(code, caller, move)
            app.main_controller.redraw().result()
            views = [app.rooms.views(code).view(person) for person in people]
            sent += max(len(codec.spoken(view, ENGLISH)) for view in views)
        cpu = time.process_time() - cpu
        written = psutil.Process().io_counters().write_chars - written
    per_move = (amount / len(moves) for amount in (cpu * 1000, sent / 1000, written / 1000))
    return "{:.0f} ms | {:.0f} kB | {:.0f} kB".format(*per_move)


if __name__ == "__main__":
    print("| Cards | Played on | CPU | A phone's view | Written to disk |\n|---|---|---|---|---|")
    for cards in ("phones", "table"):
        for size in SIZES:
            print(f"| {size} | {cards} | {measure(size, cards)} |", flush=True)
