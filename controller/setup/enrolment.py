"""Enrols tags: the table names a card, the user taps it, and the table names the next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from controller.content.pieces import ContentLibrary
from controller.contract import Cue, Piece, Text, ntext, text
from controller.contract.translator import Translator
from controller.setup.tag_coverage import TagCoverage, Tagged, set_title
from controller.station.display import Tapped, Task
from controller.station_control.menu import Entry, Verdict
from controller.station_control.tasks import SetupTask
from controller.store.tags import Tags
from hardware.uid import is_random

_NO_TAG = text(
    "That is a phone or a bank card. Its number changes at every tap, so it cannot be enrolled."
)


class TagTools(NamedTuple):
    """`changed` is called after each change to the tags."""

    library: ContentLibrary
    tags: Tags
    translator: Translator
    changed: Callable[[], None]

    def describe(self, piece: Piece) -> Text:
        title, set = self.library.title(piece), set_title(self.library, piece.deck)
        return text("“{title}” of {set}", title=title, set=set)


class _InUse(NamedTuple):
    uid: str
    piece: Piece


class Enrolment(SetupTask):
    """Each tag is stored as it is tapped, so stopping loses nothing.

    With `replacing`, the new tag replaces one that was lost. If the piece has several tags, the
    copies that are left are tapped first, which shows which one that is.
    """

    def __init__(
        self,
        tools: TagTools,
        coverage: TagCoverage,
        queue: Sequence[Tagged],
        *,
        replacing: bool = False,
    ) -> None:
        self.coverage = coverage
        self._tools = tools
        self._queue = queue
        self._at = 0
        self._question: _InUse | None = None
        self._maybe_lost = set(queue[0].uids) if replacing else set()
        self._enrolled: dict[str, str] = {}

    @property
    def complete(self) -> bool:
        return self._at == len(self._queue)

    def scene(self) -> Task:
        say, at, question = self._tools.translator.say, self._at, self._question
        task = partial(
            Task, say(text("Enrol {set}", set=self.coverage.title)), done=at, total=len(self._queue)
        )
        if at == len(self._queue):
            done = ntext("{n} tag enrolled", "{n} tags enrolled", len(self._enrolled))
            return task(say(done), say(self._leftovers()), "circle-check")
        number, info, _ = self._queue[at]
        if question:
            hint = text(
                "It is on {piece}. Move it to “{title}”, or tap another tag.",
                piece=self._tools.describe(question.piece),
                title=info.title,
            )
            return task(say(text("That tag is in use")), say(hint), "circle-question-mark", "amber")
        if len(self._maybe_lost) > 1:
            return task(say(info.title), say(self._tap_copies()), info.icon, info.colour)
        if info.point:
            hint = text("Tap the tag that belongs under the lit point.")
            return task(say(info.title), say(hint), info.icon, info.colour, points=(info.point,))
        hint = text("{group}, number {n}. Tap it on the reader.", group=info.group, n=number)
        return task(say(info.title), say(hint), info.icon, info.colour)

    def actions(self) -> dict[str, Entry]:
        if question := self._question:
            return {
                "keep": Entry(text("Leave it as it is"), partial(self._go, 0), icon="undo-2"),
                "move": Entry(text("Move it"), partial(self._bind, question.uid), icon="replace"),
            }
        actions = {}
        if not self.complete:
            skip = partial(self._go, 1)
            actions["skip"] = Entry(text("Skip"), skip, icon="skip-forward", sticky=True)
        if self._at:
            back = partial(self._go, -1)
            actions["back"] = Entry(text("Back"), back, icon="undo-2", sticky=True)
        return actions

    def tapped(self, tap: Tapped) -> Verdict:
        owner = self._tools.library.piece(tap.uid)
        if owner is None and is_random(tap.uid):
            return Verdict("refused", _NO_TAG)
        if self.complete:
            return Verdict("info", _what_it_is(self._tools, owner))
        if len(self._maybe_lost) > 1:
            return self._found(tap.uid)
        if owner == self._piece() and tap.uid in self._queue[self._at].uids:
            words = text("That one is enrolled already. Tap the new one, or skip it.")
            return Verdict("info", words, Cue("refused"))
        if owner is None or owner == self._piece():
            return self._bind(tap.uid)
        self._question = _InUse(tap.uid, owner)
        return Verdict("info", _what_it_is(self._tools, owner), Cue("unknown"))

    def _found(self, uid: str) -> Verdict:
        if uid not in self._maybe_lost:
            return Verdict("info", self._tap_copies(), Cue("refused"))
        self._maybe_lost.remove(uid)
        return Verdict("good", text("That copy keeps its tag."))

    def _tap_copies(self) -> Text:
        return ntext(
            "First tap the copy that you still have.",
            "First tap the {n} copies that you still have.",
            len(self._maybe_lost) - 1,
        )

    def _piece(self) -> Piece:
        return Piece(self.coverage.name, self._queue[self._at].info.id)

    def _bind(self, uid: str) -> Verdict:
        piece, tags = self._piece(), self._tools.tags
        title = self._queue[self._at].info.title
        if piece.id not in {info.id for info in self._tools.library.pieces(piece.deck)}:
            return Verdict("refused", text("That card is no longer in the set."))
        # After Back, the new tag corrects the one that was tapped for this piece before.
        outdated = {self._enrolled.get(piece.id), *self._maybe_lost} - {uid}
        tags.bind({uid: piece}, replacing=[old for old in outdated if old])
        self._enrolled = {id: old for id, old in self._enrolled.items() if old != uid}
        self._enrolled[piece.id] = uid
        self._go(1)
        self._tools.changed()
        return Verdict("good", text("Saved: {title}", title=title))

    def _go(self, by: int) -> None:
        self._question = None
        self._at += by

    def _leftovers(self) -> Text:
        if left := len(self._queue) - len(self._enrolled):
            return ntext(
                "{n} was left out. You can come back to it at any time.",
                "{n} were left out. You can come back to them at any time.",
                left,
            )
        return text("Take the last card off the reader.")


class TagLookup(SetupTask):
    """Says what each tag is, and changes nothing."""

    def __init__(self, tools: TagTools) -> None:
        self._tools = tools
        self._seen: tuple[str, Piece | None] | None = None

    @property
    def complete(self) -> bool:
        return self._seen is not None

    def scene(self) -> Task:
        say, library = self._tools.translator.say, self._tools.library
        task = partial(Task, say(text("What is this tag?")))
        if self._seen is None:
            return task(say(text("Tap any tag")), say(text("Nothing is changed.")), "nfc")
        uid, piece = self._seen
        if piece is None and is_random(uid):
            return task(say(text("Not a tag")), say(_NO_TAG), "circle-question-mark", "amber")
        if piece is None:
            return task(say(text("Not enrolled")), uid, "circle-question-mark", "amber")
        hint = text("{set}, tag {uid}", set=set_title(library, piece.deck), uid=uid)
        return task(say(library.title(piece)), say(hint), "tag")

    def tapped(self, tap: Tapped) -> Verdict:
        self._seen = (tap.uid, piece := self._tools.library.piece(tap.uid))
        if piece is None and is_random(tap.uid):
            return Verdict("unknown", _NO_TAG)
        return Verdict("good" if piece else "unknown", _what_it_is(self._tools, piece))


def _what_it_is(tools: TagTools, piece: Piece | None) -> Text:
    if piece is None:
        return text("That tag is not enrolled.")
    return text("That is {piece}.", piece=tools.describe(piece))
