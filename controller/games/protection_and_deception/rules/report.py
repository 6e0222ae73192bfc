"""The debrief: both set-ups and every strike. The game asks no questions, so none is missed."""

from collections.abc import Iterator, Sequence

from controller.contract import Event, Report, Section, Text, Who, ntext, text, verbatim
from controller.games.protection_and_deception.content.about import QUESTIONS
from controller.games.protection_and_deception.content.cards import ATTACKS, stopped_by
from controller.games.protection_and_deception.rules.board import SEATS, number_at
from controller.games.protection_and_deception.rules.ending import result
from controller.games.protection_and_deception.rules.state import Computer, State, Strike
from controller.games.protection_and_deception.rules.strikes import strike_text


def report(state: State, events: Sequence[Event]) -> Report:
    strikes = [event.fact for event in events if isinstance(event.fact, Strike)]
    outcome = result(state)
    summary = [outcome.headline, outcome.reason] if outcome else []
    summary += [_tally(state, seat, strikes) for seat in SEATS]
    summary += [line for seat in SEATS for line in _ignored_clues(seat, strikes)]
    sections = [_set_up(state, seat) for seat in SEATS]
    if strikes:
        rows = tuple((verbatim(str(blow.turn)), strike_text(blow)) for blow in strikes)
        sections.append(Section(text("Strikes"), (text("Turn"), text("What happened")), rows))
    return Report(tuple(summary), tuple(sections), questions=QUESTIONS)


def _tally(state: State, seat: int, strikes: list[Strike]) -> Text:
    return ntext(
        "{who} made {n} strike and destroyed {kills} of 8 computers.",
        "{who} made {n} strikes and destroyed {kills} of 8 computers.",
        sum(blow.seat == seat for blow in strikes),
        who=Who(seat),
        kills=state.destroyed_by(seat),
    )


def _set_up(state: State, seat: int) -> Section:
    return Section(
        text("{who}’s set-up", who=Who(seat)),
        (text("Computer"), text("Attack"), text("Defence"), text("At the end")),
        tuple(map(_computer_row, state.side(seat).computers)),
    )


def _computer_row(computer: Computer) -> tuple[Text, ...]:
    name = verbatim(str(number_at(computer.name)))
    fate = text("Destroyed") if computer.wrecked else text("Running")
    if computer.attack is None or computer.package is None:
        return (name, text("Critical computer"), text("No defence"), fate)
    defence = text(
        "Package {n} stops {attacks}", n=computer.package, attacks=stopped_by(computer.package)
    )
    return (name, ATTACKS[computer.attack].name, defence, fate)


def _ignored_clues(seat: int, strikes: list[Strike]) -> Iterator[Text]:
    own = [blow for blow in strikes if blow.seat == seat]
    if foreseen := sum(blow.foreseen and blow.verdict == "blocked" for blow in own):
        yield text(
            "{who} struck a defence that was known to stop the attack in {n} of {all} strikes.",
            who=Who(seat),
            n=foreseen,
            all=len(own),
        )
