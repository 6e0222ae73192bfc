"""Questions and advice, drawn from what happened in this match."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar

from controller.contract import Event, Text, Who, text
from controller.games.leet_h4x.content.defences import REAL_DEFENCES
from controller.games.leet_h4x.content.ice import ICE
from controller.games.leet_h4x.content.servers import server_name
from controller.games.leet_h4x.rules.facts import Hacked, Jailed, Patched, Promised, Snitched, Used

T = TypeVar("T")
_FROM_PLAY = 3


class History:
    """The facts of a match, in order."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._facts = [event.fact for event in events]

    def of(self, kind: type[T]) -> list[T]:
        return [fact for fact in self._facts if isinstance(fact, kind)]

    @property
    def honeypots(self) -> list[Hacked]:
        return [hack for hack in self.of(Hacked) if hack.prize == "honeypot"]

    @property
    def cons(self) -> list[Used]:
        return [fact for fact in self.of(Used) if fact.card == "social-engineering"]


def questions(history: History) -> tuple[Text, ...]:
    always = text(
        "Hacking without permission is a crime. Who gets hurt, and how could you protect them?"
    )
    return (*islice(_from_play(history), _FROM_PLAY), always)


def lessons(history: History) -> Iterator[tuple[Text, Text]]:
    """What happened, and what it teaches. The game asks no questions, so nothing was missed."""
    if history.honeypots:
        advice = text("Defenders set out fake servers. Nobody honest has a reason to touch one.")
        yield text("Walking into a Honeypot"), advice
    if any(fact.backtraces for fact in history.of(Jailed)):
        advice = text("Failed attempts leave records too, and investigators put them together.")
        yield text("Jailed by a trail of Backtraces"), advice
    if history.cons:
        yield text("People are a way round any defence"), REAL_DEFENCES["social-engineering"]


def _from_play(history: History) -> Iterator[Text]:
    held = Counter(hack.stopped_by for hack in history.of(Hacked) if hack.stopped_by)
    for ice, _ in held.most_common(1):
        yield text(
            "Nothing stopped more hacks than the {ice}. Why is a real one not enough by itself?",
            ice=ICE[ice].title,
        )
    for jailed in history.of(Jailed)[:1]:
        yield text(
            "{who} went to jail. What traces does a real attacker leave, and who looks at them?",
            who=Who(jailed.seat),
        )
    for con in history.cons[:1]:
        yield text(
            "{who} removed a defence by fooling an employee. What should the employee have done?",
            who=Who(con.seat),
        )
    for hack in history.honeypots[:1]:
        yield text(
            "{server} was a Honeypot. Why would a company build a server that it wants attacked?",
            server=server_name(hack.server),
        )
    for patch in history.of(Patched)[:1]:
        yield text(
            "Patch Tuesday in round {n} renewed every defence. What happens when you put off an "
            "update on your own phone?",
            n=patch.round,
        )
    for note in (fact.note for fact in history.of(Promised)[:1]):
        yield text(
            "{who} made {other} a promise. Was it kept? How do you decide whom to trust online?",
            who=Who(note.by),
            other=Who(note.to),
        )
    for snitch in history.of(Snitched)[:1]:
        yield text(
            "{who} snitched on {other}. Why is a criminal's own team a risk to them?",
            who=Who(snitch.seat),
            other=Who(snitch.on),
        )
