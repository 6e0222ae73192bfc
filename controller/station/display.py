"""The messages to and from a station: displays, already translated, and inputs."""

from typing import Literal

from msgspec import Raw, Struct

from controller.contract import Cue, text

ButtonName = Literal["previous", "next", "ok"]
NO_NETWORK = text("Phones cannot join, because this table is not on a network.")


class Tapped(Struct, frozen=True, tag="tap", forbid_unknown_fields=True):
    """A tag touched a reader. `place` is the board point that the reader is fixed under."""

    uid: str
    place: str | None = None


class Pressed(Struct, frozen=True, tag="press", forbid_unknown_fields=True):
    """`key` is that of the menu shown at the time. A program's press has none."""

    button: ButtonName
    key: str | None = None


class Picked(Struct, frozen=True, tag="pick", forbid_unknown_fields=True):
    """A touch or a click on item `index` of the menu whose `key` this is."""

    key: str
    index: int


Input = Tapped | Pressed | Picked


class DeviceStatus(Struct, frozen=True):
    """`detail` says what was found or, when the device is down, what to do about it."""

    name: str
    kind: Literal["reader", "lights", "buttons", "speaker", "screen"]
    ok: bool
    detail: str = ""


class MenuItem(Struct, frozen=True):
    """`icon` is a lucide name and `colour` a palette name. A game has pictures too."""

    label: str
    detail: str = ""
    icon: str = ""
    colour: str = ""
    mascot: str = ""
    backdrop: str = ""


class Menu(Struct, frozen=True):
    """What the three buttons step through. It may hold more items than fit on the screen.

    `key` changes whenever the items or their meaning do.
    """

    key: str = ""
    title: str = ""
    items: tuple[MenuItem, ...] = ()
    cursor: int = 0


class Notice(Struct, frozen=True):
    """The answer to a tap or a press that made no event. Each new `number` plays once."""

    number: int
    words: str
    tone: Literal["good", "refused", "unknown", "info"]
    cue: Cue | None = None


class Idle(Struct, frozen=True, tag="idle"):
    """No room: the join QR and the game menu."""


class Playing(Struct, frozen=True, tag="playing"):
    """A room, lobby and result included. `view` is the public `View[game.view_type]` as JSON."""

    game: str
    view: Raw


class RoomLine(Struct, frozen=True):
    """One group of a class. `trouble` says who is stuck or offline."""

    name: str
    names: tuple[str, ...]
    status: str
    over: bool = False
    paused: bool = False
    trouble: str = ""
    colour: str = "mint"


class Briefing(Struct, frozen=True, tag="briefing"):
    """What to do now. `progress` is how many have done it, and of how many."""

    title: str
    lines: tuple[str, ...]
    progress: tuple[int, int] | None = None


class Bar(Struct, frozen=True):
    """One option of a question. Its votes, and whether it is right, come in their time."""

    letter: str
    words: str
    colour: str
    votes: int | None = None
    revotes: int | None = None
    right: bool = False


class Ballot(Struct, frozen=True, tag="ballot"):
    """A question for the whole class. `place` says which of how many it is."""

    place: str
    question: str
    bars: tuple[Bar, ...]
    reason: str = ""
    notes: tuple[str, ...] = ()

    @property
    def most_votes(self) -> int:
        return max(1, *(max(bar.votes or 0, bar.revotes or 0) for bar in self.bars))


class Share(Struct, frozen=True):
    """`right` is the part of the class's answers that were right, from 0 to 1."""

    label: str
    right: float
    words: str


class Ending(Struct, frozen=True, tag="ending"):
    shares: tuple[Share, ...]
    notes: tuple[str, ...] = ()
    rankings: tuple[str, ...] = ()


class Classroom(Struct, frozen=True, tag="class"):
    """A lesson. `waiting` have joined and have no group yet, and `pictures` are theirs.

    With no `part`, it shows who has joined, or the groups.
    """

    game: str
    waiting: tuple[str, ...]
    rooms: tuple[RoomLine, ...]
    seconds_left: float | None = None
    rate: float = 0.0
    pictures: tuple[str, ...] = ()
    step: str = ""
    headline: str = ""
    joinable: bool = True
    part: Briefing | Ballot | Ending | None = None


class Task(Struct, frozen=True, tag="task"):
    """Set-up work, such as enrolment or the self-test: one thing to do, in large type.

    `points` are lit by their board names and `leds` by their place on the strip, both in `colour`.
    """

    title: str
    subject: str
    hint: str = ""
    icon: str = ""
    colour: str = "mint"
    done: int = 0
    total: int = 0
    points: tuple[str, ...] = ()
    leds: tuple[int, ...] = ()


Scene = Idle | Playing | Classroom | Task


class OutputSettings(Struct, frozen=True):
    """The teacher's settings for how the table looks and sounds. `volume` runs from 0 to 1."""

    language: str = "en"
    volume: float = 0.8
    muted: bool = False
    calm: bool = False
    music: bool = True
    help_contact: str = ""
    helpline: str = ""
    read_aloud: bool = False
    light_screen: bool = False


class Hotspot(Struct, frozen=True):
    """The table's own Wi-Fi, which a phone must join before it can join a game."""

    name: str
    password: str


class Display(Struct, frozen=True):
    """`join_url` and `code` are for pupils; nothing here may grant staff rights.

    `warnings` stay on the screen while they hold: a device that is down, a backup being taken.
    `no_join` says why there is no `join_url`.
    """

    scene: Scene
    menu: Menu = Menu()
    join_url: str = ""
    code: str = ""
    notice: Notice | None = None
    warnings: tuple[str, ...] = ()
    output: OutputSettings = OutputSettings()
    hotspot: Hotspot | None = None
    no_join: str = ""
