"""A station's menu: nested entries, and the cursor that the three buttons move."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import blake2s
from typing import Literal, NamedTuple

from controller.contract import Cue, Text, text
from controller.station.display import Menu, MenuItem


class Verdict(NamedTuple):
    """The answer to an input. One with `words` is shown at the table as a notice."""

    tone: Literal["good", "refused", "unknown", "info"] = "good"
    words: Text | None = None
    cue: Cue | None = None


class Entry(NamedTuple):
    """An entry runs an `action` or opens its `children`. With neither, it leaves the submenu.

    The cursor stays on a `sticky` entry after it was used, and while the game moves on.
    """

    label: Text
    action: Callable[[], object] | None = None
    children: "Iterable[Entry]" = ()
    detail: Text | None = None
    icon: str = ""
    colour: str = ""
    sticky: bool = False
    mascot: str = ""
    backdrop: str = ""


class BuiltWhenOpened:
    """The children of a long submenu, which cost nothing while it is closed."""

    def __init__(self, build: Callable[[], Iterable[Entry]]) -> None:
        self._build = build

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._build())


_BACK = Entry(text("Back"), icon="undo-2")


def asking_first(entry: Entry) -> Entry:
    """Puts a Yes/No question before the action. The cursor starts on No."""
    yes = Entry(text("Yes"), entry.action, icon="check")
    return entry._replace(action=None, children=(Entry(text("No"), icon="x"), yes))


class Navigator:
    """Keeps the cursor by label, because the entries are made again after each change."""

    def __init__(self) -> None:
        self._root: Sequence[Entry] = ()
        self._decision: object = None
        self._path: list[Text] = []
        self._on: Text | None = None

    def update(self, root: Sequence[Entry], decision: object) -> None:
        """A new `decision` resets the cursor, unless it is on or inside a sticky entry."""
        top = self._path[0] if self._path else self._on
        stays = any(
            entry.label == top and (entry.sticky or decision == self._decision) for entry in root
        )
        self._root, self._decision = root, decision
        if not stays or not self._level():
            self._path, self._on = [], None

    def step(self, by: int) -> None:
        if level := self._level():
            self._on = level[(self._cursor(level) + by) % len(level)].label

    def choose(self, index: int | None = None) -> Callable[[], object] | None:
        """Enters or leaves a submenu, or gives the action to run."""
        level = self._level()
        index = self._cursor(level) if index is None else index
        if not 0 <= index < len(level):
            return None
        entry = level[index]
        if entry.children:
            self._path, self._on = [*self._path, entry.label], None
        elif entry.action:
            self._on = entry.label if entry.sticky and not self._path else None
            self._path = []
        elif self._path:
            self._on = self._path.pop()
        return entry.action

    def menu(self, say: Callable[[Text], str]) -> Menu:
        level = self._level()
        items = tuple(
            MenuItem(
                say(e.label),
                say(e.detail) if e.detail else "",
                e.icon,
                e.colour,
                e.mascot,
                e.backdrop,
            )
            for e in level
        )
        title = say(self._path[-1]) if self._path else ""
        seen = repr((self._decision, title, items)).encode()
        return Menu(blake2s(seen, digest_size=6).hexdigest(), title, items, self._cursor(level))

    def _level(self) -> Sequence[Entry]:
        level = self._root
        for label in self._path:
            level = tuple(next((entry.children for entry in level if entry.label == label), ()))
        leads_back = any(not entry.action and not entry.children for entry in level)
        return (*level, _BACK) if self._path and level and not leads_back else level

    def _cursor(self, level: Sequence[Entry]) -> int:
        return next((n for n, entry in enumerate(level) if entry.label == self._on), 0)
