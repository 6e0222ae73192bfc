"""The real daemon, but its Surf-vival matches come in seeded pairs of twins.

Each seed deals two matches. After the last pair the seeds start again, and traps are loud.
"""

from controller.games.surf_vival.rules import GAME
from controller.rooms import play
from cybertable.cli import main
from tests.support.surf_twins import TwinRng, loud_traps

SEEDS = ("daemon/0", "daemon/5", "daemon/6")
"""In each pair a citizen is robbed early on."""


def rig_the_matches():
    numbers, leaky = {}, loud_traps().apply

    def twin_rng(seed, counters=None):
        pair, twin = divmod(numbers.setdefault(seed, len(numbers)), 2)
        if pair >= len(SEEDS):
            GAME.apply = leaky
        return TwinRng(SEEDS[pair % len(SEEDS)], twin, counters)

    play.Rng = twin_rng


if __name__ == "__main__":
    rig_the_matches()
    main()
