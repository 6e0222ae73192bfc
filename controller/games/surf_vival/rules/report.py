"""The debrief: who was who, what happened, and what to ask the class about it."""

from collections.abc import Iterator, Sequence

from controller.contract import (
    Event,
    Report,
    Section,
    Text,
    Who,
    listed,
    ntext,
    text,
    verbatim,
)
from controller.games.surf_vival.content.places import place_name
from controller.games.surf_vival.rules import endings
from controller.games.surf_vival.rules.replay import caption
from controller.games.surf_vival.rules.state import Moment, Player, State

_MOST_QUESTIONS = 3
_REAL_DARK_WEB = text(
    "The real dark web holds no treasure, only scams and crime. Who might tell you otherwise?"
)


def report_on(state: State, events: Sequence[Event]) -> Report:
    moments = [event.fact for event in events if isinstance(event.fact, Moment)]
    story = tuple((_number(moment.round), caption(state, moment)) for moment in moments)
    sections = [_players(state)]
    if story:
        sections.append(Section(text("Round by round"), (text("Round"), text("Event")), story))
    return Report(
        summary=_summary(state, moments),
        sections=tuple(sections),
        questions=(*tuple(_questions(state, moments))[:_MOST_QUESTIONS], _REAL_DARK_WEB),
    )


def _number(value: int) -> Text:
    return verbatim(str(value))


def _of_kind(moments: list[Moment], kind: str) -> list[Moment]:
    return [moment for moment in moments if moment.kind == kind]


def _wrongly_convicted(state: State, moments: list[Moment]) -> list[Moment]:
    return [m for m in _of_kind(moments, "convicted") if state.player(m.other).role == "citizen"]


def _summary(state: State, moments: list[Moment]) -> tuple[Text, ...]:
    hackers = [Who(seat) for seat in state.seats if state.player(seat).role == "hacker"]
    hits = _of_kind(moments, "hit")
    return (
        ntext(
            "The hacker was {who}.", "The hackers were {who}.", len(hackers), who=listed(hackers)
        ),
        text(
            "Traps set: {traps}. Sprung: {hits}. Dismantled: {blocked}. False tips: {lures}.",
            traps=len(_of_kind(moments, "set")),
            hits=len(hits),
            blocked=len(_of_kind(moments, "blocked")),
            lures=len(_of_kind(moments, "lure")),
        ),
        text(
            "Details stolen: {n}. Dark-web treasures found by citizens: {finds}.",
            n=endings.stolen(state),
            finds=endings.citizens_dark_finds(state),
        ),
        text(
            "Thefts after a false tip: {lured}. Thefts from a citizen with no security: {bare}. "
            "Citizens voted out: {wronged}.",
            lured=sum(hit.lured for hit in hits),
            bare=sum(hit.security == 0 for hit in hits),
            wronged=len(_wrongly_convicted(state, moments)),
        ),
    )


def _players(state: State) -> Section:
    columns = (
        text("Player"),
        text("Role"),
        text("Level"),
        text("Treasures"),
        text("Details"),
        text("At the end"),
    )
    rows = tuple(_player_row(seat, state.player(seat)) for seat in state.seats)
    return Section(text("Who was who"), columns, rows)


def _player_row(seat: int, player: Player) -> tuple[Text, ...]:
    hacker = player.role == "hacker"
    fates = {
        None: text("Still in"),
        "robbed": text("Lost every detail"),
        "convicted": text("Voted out"),
        "left": text("Left"),
    }
    return (
        text("{who}", who=Who(seat)),
        text("Hacker") if hacker else text("Citizen"),
        _number(player.level),
        _number(player.finds),
        text("{n} stolen", n=len(player.loot))
        if hacker
        else text("{n} kept", n=len(player.details)),
        fates[player.fate],
    )


def _questions(state: State, moments: list[Moment]) -> Iterator[Text]:
    """Those about this match come first."""
    hits = _of_kind(moments, "hit")
    if lured := next((hit for hit in hits if hit.lured), None):
        yield text(
            "{victim} followed {hacker}’s tip into a trap. What makes a message easy to believe?",
            victim=Who(lured.other),
            hacker=Who(lured.seat),
        )
    if wrong := _wrongly_convicted(state, moments):
        yield text(
            "{who} was voted out but was innocent. What evidence did you really have?",
            who=Who(wrong[0].other),
        )
    if saved := next((m for m in _of_kind(moments, "blocked") if m.security), None):
        yield text(
            "Security saved {who} at {place}. What protects your own accounts like that?",
            who=Who(saved.other),
            place=place_name(saved.points[0]),
        )
    if worst := max(hits, key=lambda hit: hit.amount, default=None):
        yield text(
            "{who} was robbed at {place}. Whom would you tell if your details were stolen?",
            who=Who(worst.other),
            place=place_name(worst.points[0]),
        )
    if state.ending == "timid":
        yield text("The citizens took few risks and lost. How can you explore and still be safe?")
    yield text("Hackers looked just like everybody else. How do you decide whom to trust online?")
    yield text("Which of your five details would do most harm in a stranger’s hands, and why?")
