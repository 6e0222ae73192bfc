"""A round, from the vulnerability to the last card in. Nothing here tells who is right."""

from msgspec.structs import replace

from controller.contract import Actor, Cue, Refused, ntext, text
from controller.games.no_entry.content.card import DeckCard
from controller.games.no_entry.rules.hands import deal
from controller.games.no_entry.rules.state import NO_CARD, SHOWN, SIDES, Draft, Pair, Round, Side
from controller.games.no_entry.rules.words import SIDE_NAMES, key_name, printed

LAST_CALL_SECONDS = 10
NOT_YET = text("Not yet! Wait until the icon is shown, then play your card.")
NO_HINTS_NOW = text("There are no hints in sudden death.")
_BETWEEN_ROUNDS = ("waiting", "verdict")


def read(draft: Draft, card: DeckCard) -> None:
    """R3: the words come first. G7: a repeat is accepted, with a warning."""
    state = draft.state
    if state.step not in _BETWEEN_ROUNDS:
        raise Refused(text("This round has its vulnerability. Keep that card for the next one."))
    if not state.drawn_from.card(card.id):
        raise Refused(text("One side has no card that fits that vulnerability. Choose another."))
    used = state.used if len(state.used) < len(state.drawn_from.pile("vulnerability")) else ()
    number = state.rounds_scored + 1
    title = printed(state.deck, card.title)
    draft.say(text("Round {n}: {title}", n=number, title=title), Cue("accepted"))
    round = Round(number, card.id, repeat=card.id in used)
    if round.repeat:
        draft.say(text("This vulnerability has come up before. It still counts."))
    else:
        used = (*used, card.id)
    draft.change(step="reading", round=round, used=used, deals=state.deals + 1)


def draw(draft: Draft) -> None:
    """G7: each vulnerability comes up once in a pass, and none twice running."""
    state = draft.state
    if state.step not in _BETWEEN_ROUNDS:
        raise Refused(text("Finish this round before you draw another vulnerability."))
    pile = state.drawn_from.pile("vulnerability")
    spent = state.used if len(state.used) < len(pile) else state.used[-1:]
    places = sorted(state.drawn_from.places[id] for id in spent) if len(pile) > 1 else []
    place = draft.rng.stream("vulnerabilities").choice(range(len(pile) - len(places)))
    for passed_over in places:
        place += passed_over <= place
    read(draft, pile[place])


def show(draft: Draft) -> None:
    state = draft.state
    if state.step in SHOWN:
        already = text("The cards have been dealt already.")
        raise Refused(already if state.thinks else text("The icon is showing already."))
    if state.step != "reading":
        raise Refused(text("There is nothing to show yet. Tap a vulnerability first."))
    if state.thinks:
        stream = draft.rng.stream("hands")
        hands = Pair(*(deal(state, side, stream) for side in SIDES))
        draft.change(round=replace(state.current, hands=hands))
        news = text("The cards are dealt. Read them, and pick one that fits!")
    else:
        icon = key_name(state.deck, state.vulnerability(state.current).keys[0])
        news = text("The icon is {icon}. Find a card that carries it!", icon=icon)
    draft.change(step="answering")
    draft.say(news, Cue("show"))


def answer(draft: Draft, actor: Actor, card: DeckCard) -> None:
    """Right and wrong get one sentence and one cue, or a player could tap until told yes."""
    state = draft.state
    side: Side = "attacker" if card.kind == "attack" else "defender"
    if state.side_of(actor.seat) != side and not actor.runs_table:
        raise Refused(text("That card belongs to the {side}.", side=SIDE_NAMES[side]))
    if state.thinks and state.step not in SHOWN:
        raise Refused(text("Not yet! Wait until your cards are dealt."))
    if state.thinks and card.id not in state.current.hands.of(side):
        raise Refused(text("That card was not dealt to you in this round."))
    if state.step == "reading":
        raise Refused(NOT_YET)
    if state.step not in SHOWN:
        raise Refused(text("Not yet! Keep that card until there is a vulnerability to answer."))
    if state.step != "answering" and side not in state.missing():
        raise Refused(
            text("Time is up. The {side} cannot change cards now.", side=SIDE_NAMES[side])
        )
    if side in state.missing():
        draft.say(text("The {side}’s card is in.", side=SIDE_NAMES[side]), Cue("accepted"))
    elif actor.runs_table:  # From a phone, swaps could fill the log and sound without end.
        draft.say(text("The {side} swaps cards.", side=SIDE_NAMES[side]), Cue("accepted"))
    _record(draft, side, card.id)


def hint(draft: Draft, side: Side) -> None:
    """Nobody else learns of it until the verdict."""
    state = draft.state
    if state.step != "answering":
        raise Refused(text("You can ask for a hint while you are choosing a card."))
    if state.sudden_death:
        raise Refused(NO_HINTS_NOW)
    if state.current.hints.of(side):
        raise Refused(text("You have your hint already."))
    draft.change(round=replace(state.current, hints=state.current.hints.but(side, True)))


def got_it(draft: Draft, side: Side) -> None:
    """The next round begins when both sides have read the verdict."""
    state = draft.state
    if state.step != "verdict" or state.got_it.of(side):
        raise Refused(text("No verdict is waiting for you."))
    draft.change(got_it=state.got_it.but(side, True))
    if draft.state.got_it == Pair(True, True):
        draw(draft)


def no_card(draft: Draft, side: Side) -> None:
    state = draft.state
    if state.step != "last_call" or side not in state.missing():
        raise Refused(text("“No card” is for a side that has not tapped when time is up."))
    _record(draft, side, NO_CARD)
    draft.say(text("The {side} has no card.", side=SIDE_NAMES[side]))


def _record(draft: Draft, side: Side, id: str) -> None:
    round = draft.state.current
    draft.change(round=replace(round, answers=round.answers.but(side, id)))
    if draft.state.step == "last_call" and not draft.state.missing():
        draft.change(step="read_out")


def buzzer(draft: Draft) -> None:
    """Locks the cards that are in. A queue at the one reader must never cost a point."""
    state = draft.state
    if state.step != "answering":
        raise Refused(text("No countdown is running."))
    if state.missing() and not state.on_phones:
        news = ntext(
            "Time is up! A card that is face down has {n} second to reach the reader.",
            "Time is up! A card that is face down has {n} seconds to reach the reader.",
            LAST_CALL_SECONDS,
        )
        draft.change(step="last_call")
    else:
        news = text("The cards are locked. Turn them over and read them out.")
        if state.on_phones:
            news = text("The cards are locked. Here is what each side played.")
        draft.change(step="read_out")
    draft.say(news, Cue("buzzer"))


def replay(draft: Draft) -> None:
    state = draft.state
    if state.round is None:
        raise Refused(text("No round is being played. Undo takes back the last one."))
    used = tuple(id for id in state.used if id != state.current.vulnerability)
    news = text("Round {n} starts again.", n=state.current.number)
    draft.change(step="waiting", round=None, used=used)
    draft.say(news, Cue("shuffle"))
