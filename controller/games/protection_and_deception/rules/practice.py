"""The practice: set up, spawn a Virus, cross the Internet, strike, and be struck."""

from msgspec.structs import replace

from controller.contract.practice import HandCard, Play, Practice, PracticeStep
from controller.games.protection_and_deception.content.cards import ATTACKS
from controller.games.protection_and_deception.rules.board import number_at
from controller.games.protection_and_deception.rules.moves import MoveRing, Ready, Spawn
from controller.games.protection_and_deception.rules.state import Computer, Options, State
from sentences import text

_LEARNER, _RIVAL = 1, 2
_SPAWN_BUTTON = "#dock [data-peek]:not([data-peeking])"
_COMPUTERS = (
    Computer("C1", "virus", 3),
    Computer("C2", "spoof", 1),
    Computer("C3", "dos", 4),
    Computer("C4", None, None),
    Computer("C5", "replay", 6),
    Computer("C6", "trojan", 7),
    Computer("C7", "worm", 2),
    Computer("C8", "modification", 8),
)


def _dealt(state: State) -> State:
    return replace(state, sides=tuple(replace(side, computers=_COMPUTERS) for side in state.sides))


def _cards(state: State) -> list[HandCard]:
    critical = number_at(state.side(_LEARNER).critical.name)
    virus = ATTACKS["virus"]
    return [
        HandCard(text("Computer {n}: critical", n=critical), "crown", "amber"),
        HandCard(
            text("Computer {n}: {attack}", n=1, attack=virus.name),
            virus.icon,
            "cyan",
            chosen=state.stage == "playing",
        ),
    ]


def _travels(seat: int, *places: str) -> list[Play[State]]:
    """Each seat spawns one ring, the learner first, so a ring's number is its seat's."""
    return [Play(seat, MoveRing(seat, place)) for place in places]


def practice(room: Options) -> Practice[State]:
    return Practice(
        options=Options(),
        seats=2,
        seed="practice",
        prepare=_dealt,
        steps=(
            PracticeStep(
                text("Tap My cards. The computer with the crown is critical. Keep it secret!"),
                look=".tile.critical",
                hand=_cards,
            ),
            PracticeStep(
                text(
                    "The rest each have an attack, and a defence against three attacks. Tap Ready."
                ),
                Ready(),
                then=[Play(_RIVAL, Ready())],
                hand=_cards,
            ),
            PracticeStep(
                text("A turn is three actions. First tap Spawn, and pick an attack: the Virus."),
                Spawn("virus"),
                taps=(_SPAWN_BUTTON,),
                hand=_cards,
            ),
            PracticeStep(
                text(
                    "Your Virus travels in disguise, as a ring. Tap a glowing place to take a step."
                ),
                MoveRing(1, "1:M1"),
            ),
            PracticeStep(
                text("Or let it find the way. Tap their computer 2 to aim, then tap Go."),
                MoveRing(1, "1:R1"),
                taps=('[data-place="2:C2"]:not([data-aimed])', "[data-go]"),
                then=[
                    Play(_RIVAL, Spawn("worm")),
                    *_travels(_RIVAL, "2:M4", "2:R4"),
                    *_travels(_LEARNER, "N1", "N5", "N9"),
                    *_travels(_RIVAL, "N12", "N8", "N4"),
                    *_travels(_LEARNER, "2:R1", "2:M1"),
                ],
            ),
            PracticeStep(
                text("Two turns later, you have crossed the Internet. Tap computer 2 to strike!"),
                MoveRing(1, "2:C2"),
            ),
            PracticeStep(
                text("Destroyed! But it was not the critical one. Now their ring is coming."),
                then=_travels(_RIVAL, "1:R4", "1:M4", "1:C7"),
            ),
            PracticeStep(
                text("Blocked! A clue, too: their 7 spawned that Worm, so it is not critical."),
                look='[data-place="2:C7"]',
            ),
            PracticeStep(text("Spawn, aim and Go. Destroy their critical computer to win!")),
        ),
    )
