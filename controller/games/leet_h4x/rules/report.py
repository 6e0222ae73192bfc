"""The debrief: what happened, and what it stands for in real life."""

from collections import Counter
from collections.abc import Sequence

from controller.contract import Event, Report, Section, Text, Who, listed, text, verbatim
from controller.games.leet_h4x.content.cards import CARDS
from controller.games.leet_h4x.content.defences import REAL_DEFENCES, REAL_ICE
from controller.games.leet_h4x.content.ice import ICE
from controller.games.leet_h4x.content.servers import PRIZES, server_name
from controller.games.leet_h4x.rules import debrief, endings
from controller.games.leet_h4x.rules.facts import Beaten, Hacked, Used
from controller.games.leet_h4x.rules.state import Player, State


def report(state: State, events: Sequence[Event]) -> Report:
    result = endings.result(state)
    assert result is not None
    history = debrief.History(events)
    hacks = history.of(Hacked)
    tally = text(
        "Hacks tried: {tried}. Stopped by ICE: {stopped}. Made by a team: {teams}.",
        tried=len(hacks),
        stopped=sum(hack.stopped_by is not None for hack in hacks),
        teams=sum(len(hack.crew) > 1 for hack in hacks),
    )
    lessons = Section(
        text("Worth talking about"),
        (text("In the game"), text("In real life")),
        tuple(debrief.lessons(history)),
    )
    sections = (_scores(state), lessons, _defences(history), _attacks(history), _hacks(hacks))
    return Report(
        summary=(result.headline, result.reason, tally),
        sections=tuple(section for section in sections if section.rows),
        questions=debrief.questions(history),
    )


def _number(n: int) -> Text:
    return verbatim(str(n))


def _scores(state: State) -> Section:
    ranked = sorted(enumerate(state.players, 1), key=lambda pair: -pair[1].score)
    return Section(
        text("Scores"),
        (text("Player"), text("Score"), text("Backtraces"), text("At the end")),
        tuple(
            (listed([Who(seat)]), _number(player.score), _number(player.backtraces), _fate(player))
            for seat, player in ranked
        ),
    )


def _fate(player: Player) -> Text:
    if player.status == "free":
        return text("Free, with Evidence of Crime") if player.evidence else text("Free")
    return text("In jail") if player.status == "jailed" else text("Left the game")


def _defences(history: debrief.History) -> Section:
    held = Counter(hack.stopped_by for hack in history.of(Hacked))
    beaten = Counter(fact.ice for fact in history.of(Beaten))
    return Section(
        text("The defences"),
        (text("ICE"), text("Held"), text("Beaten"), text("In real life")),
        tuple(
            (ICE[ice].title, _number(held[ice]), _number(beaten[ice]), meaning)
            for ice, meaning in REAL_ICE.items()
            if held[ice] or beaten[ice]
        ),
    )


def _attacks(history: debrief.History) -> Section:
    used = Counter(fact.card for fact in history.of(Used))
    return Section(
        text("The attacks"),
        (text("Attack"), text("Times used"), text("A real defence")),
        tuple((CARDS[c].title, _number(n), REAL_DEFENCES[c]) for c, n in used.most_common()),
    )


def _hacks(hacks: Sequence[Hacked]) -> Section:
    return Section(
        text("Hack by hack"),
        (text("Round"), text("Server"), text("Who was in"), text("Outcome")),
        tuple(
            (
                _number(hack.round),
                server_name(hack.server),
                listed(map(Who, hack.crew)),
                _outcome(hack),
            )
            for hack in hacks
        ),
    )


def _outcome(hack: Hacked) -> Text:
    if hack.stopped_by:
        return text("Stopped by the {ice}", ice=ICE[hack.stopped_by].title)
    assert hack.prize is not None
    return PRIZES[hack.prize].title
