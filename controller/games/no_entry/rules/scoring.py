"""Verdicts, points and the ways in which a match ends."""

from msgspec.structs import replace

from controller.contract import Cue, Result, Text, ntext, text
from controller.games.no_entry.content.card import DeckCard
from controller.games.no_entry.content.pairings import fit, model_answers
from controller.games.no_entry.rules.state import PILE_OF, SIDES, Draft, Pair, Round, Side, State
from controller.games.no_entry.rules.words import SIDE_NAMES

# A room with no station deals rounds by itself, and would do so for ever once its players had gone.
MOST_SILENT_ROUNDS = 20


def right_sides(state: State, round: Round) -> tuple[Side, ...]:
    """R4, G5, G11: each card is judged against the vulnerability alone, and no card is wrong."""
    cards = ((side, state.answer(round, side)) for side in SIDES)
    return tuple(side for side, card in cards if card and is_right(state, round, card))


def is_right(state: State, round: Round, card: DeckCard) -> bool:
    vulnerability = state.vulnerability(round)
    if state.thinks:
        return fit(state.deck, vulnerability, card) == "right"
    return card.answers(vulnerability)


def is_fair_point(state: State, round: Round, card: DeckCard) -> bool:
    """In play by icons: the card is arguable, or its words fit although its icons do not."""
    judged = fit(state.deck, state.vulnerability(round), card)
    return judged == "arguable" or (judged == "right" and not is_right(state, round, card))


def points(round: Round, right: tuple[Side, ...], side: Side) -> int:
    """R6: two points are shared between the sides that are right. A hint costs one of them."""
    return 2 // len(right) - round.hints.of(side) if side in right and not round.sudden_death else 0


def a_right_answer(state: State, round: Round, side: Side) -> DeckCard | None:
    """A card that would have scored. It varies by round; an imported deck may have none."""
    if dealt := [state.deck.by_id[id] for id in round.hands.of(side)]:
        return next(card for card in dealt if is_right(state, round, card))
    cards = model_answers(state.deck, state.vulnerability(round), PILE_OF[side])
    return cards[round.number % len(cards)] if cards else None


def headline(round: Round, right: tuple[Side, ...]) -> Text:
    sudden_death = round.sudden_death
    hinted = [side for side in right if round.hints.of(side)]
    if len(hinted) == 2:
        return text("Both cards match, but both sides took a hint. No points.")
    if hinted and len(right) == 2:
        return text("Both cards match, but the {side} took a hint.", side=SIDE_NAMES[hinted[0]])
    if hinted:
        return text("Only the {side} is right, with a hint: 1 point.", side=SIDE_NAMES[hinted[0]])
    if not right:
        return text("Neither card matches. No points.")
    if len(right) == 2:
        if sudden_death:
            return text("Both cards match. Sudden death goes on.")
        return text("Both cards match: 1 point each.")
    if sudden_death:
        return text("Only the {side} is right.", side=SIDE_NAMES[right[0]])
    return text("Only the {side} is right: 2 points.", side=SIDE_NAMES[right[0]])


def score(draft: Draft) -> None:
    state = draft.state
    round = replace(state.current, sudden_death=state.sudden_death, seats=state.seats)
    right = right_sides(state, round)
    scores = Pair(*(state.scores.of(side) + points(round, right, side) for side in SIDES))
    silent = 0 if round.answers.attacker or round.answers.defender else state.silent + 1
    draft.change(step="verdict", round=None, scored=round, scores=scores, silent=silent)
    draft.change(got_it=Pair(False, False))
    cue = Cue(("wrong", "right", "both")[len(right)])
    draft.say(headline(round, right), cue, fact=round)
    _settle(draft, right, round.sudden_death)


def _settle(draft: Draft, right: tuple[Side, ...], was_sudden_death: bool) -> None:
    """R7: ends the match if the round just scored decided it."""
    state = draft.state
    target = state.options.target
    home = [side for side in SIDES if state.scores.of(side) >= target]
    if was_sudden_death and len(right) == 1:
        win(draft, right[0], text("The first to be right alone in sudden death."))
    elif len(home) == 1:
        win(draft, home[0], ntext("First to {n} point.", "First to {n} points.", target))
    elif state.last_round:
        by_the_scores(draft, text("The bell rang, so the scores decide."))
    elif state.on_phones and state.silent >= MOST_SILENT_ROUNDS:
        by_the_scores(draft, text("Nobody has played for a long time."))
    elif state.sudden_death and not was_sudden_death:
        draft.say(text("Sudden death! The first side to be right alone wins."), Cue("bell"))


def win(draft: Draft, side: Side, reason: Text) -> None:
    seat = draft.state.seats.of(side)
    title = text("The {side} wins!", side=SIDE_NAMES[side])
    _finish(draft, Result(title, reason, (seat,) if seat else (), side))


def share_win(draft: Draft, reason: Text) -> None:
    seats = tuple(sorted(seat for side in SIDES if (seat := draft.state.seats.of(side))))
    _finish(draft, Result(text("Both sides share the win!"), reason, seats))


def by_the_scores(draft: Draft, reason: Text) -> None:
    state = draft.state
    if state.scores.attacker != state.scores.defender:
        win(draft, max(SIDES, key=state.scores.of), reason)
    elif state.scores.attacker:
        share_win(draft, reason)
    else:
        _finish(draft, Result(text("No winner this time"), reason))


def _finish(draft: Draft, result: Result) -> None:
    draft.change(step="verdict" if draft.state.scored else "waiting", round=None, result=result)
    draft.say(result.headline, Cue("win"))
