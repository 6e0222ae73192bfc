"""What may be seen. The icon waits for Show, the cards for the buzzer, the verdict for Reveal.

In Think mode every icon waits for the verdict, except for a seat that has taken a hint.
"""

from msgspec.structs import replace

from controller.contract import Frozen, Text
from controller.games.no_entry.content.card import DeckCard, Key, Kind, LinkedDeck
from controller.games.no_entry.content.icons import key_look
from controller.games.no_entry.content.pictures import card_art, card_picture
from controller.games.no_entry.rules import scoring
from controller.games.no_entry.rules.hands import hand
from controller.games.no_entry.rules.reasons import reason
from controller.games.no_entry.rules.state import SIDES, Pair, Round, Side, State, Step
from controller.games.no_entry.rules.words import icon_name, numbered, printed


class KeyFace(Frozen, frozen=True):
    """An icon as a card prints it: an answer's "Code 2/3/7" is one face with three numbers.

    `label` is the name with its numbers. `matches` is set in a verdict only.
    """

    name: Text
    label: Text
    icon: str
    colour: str
    numbers: tuple[int, ...] = ()
    matches: bool = False


class Face(Frozen, frozen=True):
    """A card as it is shown. `keys` is empty while the icons are covered.

    `picture` is a lucide icon, and `art` the name of a picture in colour.
    """

    kind: Kind
    title: Text
    text: Text
    picture: str
    art: str
    keys: tuple[KeyFace, ...] = ()


class Judged(Frozen, frozen=True):
    """One side's part of a verdict. `better` is a right answer for a side that had no good one."""

    card: Face | None
    right: bool
    points: int
    why: Text
    better: Face | None = None
    better_why: Text | None = None
    fair_point: bool = False
    hinted: bool = False


class Verdict(Frozen, frozen=True):
    """`lesson` is what the vulnerability teaches, if its deck says."""

    round: int
    headline: Text
    vulnerability: Face
    lesson: Text | None
    sides: Pair[Judged]


class Held(Frozen, frozen=True):
    id: str
    face: Face
    picked: bool


class Mine(Frozen, frozen=True):
    """`pile` is empty when the cards are real."""

    side: Side
    pile: tuple[Held, ...]


class NoEntryView(Frozen, frozen=True):
    """`turned` has the two answers while they are read out. `verdict` is the latest."""

    scores: Pair[int]
    target: int
    round: int
    step: Step
    on_phones: bool
    sudden_death: bool
    last_round: bool
    seats: Pair[int | None]
    toss_winner: int | None
    vulnerability: Face | None
    repeat: bool
    cards_in: Pair[bool]
    turned: Pair[Face | None]
    verdict: Verdict | None
    me: Mine | None
    think: bool
    got_it: Pair[bool]


def view(state: State, seat: int | None) -> NoEntryView:
    round = state.round
    side = state.side_of(seat)
    icons = not state.thinks or bool(round and side and round.hints.of(side))
    return NoEntryView(
        scores=state.scores,
        target=state.options.target,
        round=state.rounds_scored + (state.step != "verdict"),
        step=state.step,
        on_phones=state.on_phones,
        sudden_death=state.sudden_death,
        last_round=state.last_round,
        seats=state.seats,
        toss_winner=state.toss_winner,
        vulnerability=_vulnerability(state, round, icons) if round else None,
        repeat=bool(round and round.repeat),
        cards_in=Pair(*(bool(round and round.answers.of(each)) for each in SIDES)),
        turned=Pair(*(_turned(state, each) for each in SIDES)),
        verdict=_verdict(state, state.scored) if state.scored else None,
        me=_mine(state, side, icons) if side else None,
        think=state.thinks,
        got_it=state.got_it,
    )


def aloud(shown: NoEntryView) -> list[Text]:
    """What the game's host would read out: the vulnerability, the two answers and the verdict."""
    if shown.step == "verdict" and shown.verdict:
        return [shown.verdict.headline]
    lines = [shown.vulnerability.title, shown.vulnerability.text] if shown.vulnerability else []
    return lines + [face.title for side in SIDES if (face := shown.turned.of(side))]


def _covered(deck: LinkedDeck, card: DeckCard) -> Face:
    title, words = printed(deck, card.title), printed(deck, card.text)
    return Face(card.kind, title, words, card_picture(card), card_art(card))


def _face(deck: LinkedDeck, card: DeckCard, lock: Key | None = None) -> Face:
    by_icon: dict[str, list[Key]] = {}
    for key in card.keys:
        by_icon.setdefault(key.icon.casefold(), []).append(key)
    keys = tuple(_key_face(deck, same, lock) for same in by_icon.values())
    return replace(_covered(deck, card), keys=keys)


def _key_face(deck: LinkedDeck, keys: list[Key], lock: Key | None) -> KeyFace:
    numbers = tuple(key.number for key in keys if key.number is not None)
    if len(numbers) < len(keys):
        numbers = ()
    name = icon_name(deck, keys[0].icon)
    icon, colour = key_look(keys[0].icon, deck)
    return KeyFace(
        name=name,
        label=numbered(name, numbers),
        icon=icon,
        colour=colour,
        numbers=numbers,
        matches=lock is not None and any(key.opens(lock) for key in keys),
    )


def _vulnerability(state: State, round: Round, icons: bool) -> Face:
    face = _face if icons and state.step != "reading" else _covered
    return face(state.deck, state.vulnerability(round))


def _turned(state: State, side: Side) -> Face | None:
    card = state.answer(state.current, side) if state.step == "read_out" else None
    return _covered(state.deck, card) if card else None


def _mine(state: State, side: Side, icons: bool) -> Mine:
    picked = state.round.answers.of(side) if state.round else None
    pile = hand(state, side) if state.on_phones else ()
    face = _face if icons else _covered
    return Mine(side, tuple(Held(c.id, face(state.deck, c), c.id == picked) for c in pile))


def _verdict(state: State, round: Round) -> Verdict:
    right = scoring.right_sides(state, round)
    card = state.vulnerability(round)
    return Verdict(
        round=round.number,
        headline=scoring.headline(round, right),
        vulnerability=_face(state.deck, card),
        lesson=printed(state.deck, card.why) if card.why else None,
        sides=Pair(*(_judged(state, round, side, right) for side in SIDES)),
    )


def _judged(state: State, round: Round, side: Side, right: tuple[Side, ...]) -> Judged:
    deck, lock = state.deck, state.vulnerability(round).keys[0]
    card = state.answer(round, side)
    judged = Judged(
        card=_face(deck, card, lock) if card else None,
        right=side in right,
        points=scoring.points(round, right, side),
        why=reason(state, round, card),
        fair_point=bool(card and scoring.is_fair_point(state, round, card)),
        hinted=round.hints.of(side),
    )
    better = scoring.a_right_answer(state, round, side)
    if better is None or (judged.right and not judged.fair_point):
        return judged
    return replace(
        judged, better=_face(deck, better, lock), better_why=reason(state, round, better)
    )
