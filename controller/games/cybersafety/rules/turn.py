"""What the player on turn can do."""

from collections.abc import Sequence

from controller.contract import Cue, Refused, Text, Who, text
from controller.games.cybersafety.content.card import SUITS, Card, Category
from controller.games.cybersafety.rules import piles, places, think
from controller.games.cybersafety.rules.fit import fits, matches_top, misfit
from controller.games.cybersafety.rules.state import UNSEEN, Draft, State


def lay(draft: Draft, id: str) -> None:
    _put_down(draft, _playable(draft.state, id))
    state = draft.state
    spent = state.options.one_card_a_turn or not state.hand(state.turn)
    if state.step != "run" or spent:
        think.after_play(draft)


def play(draft: Draft, ids: Sequence[str]) -> None:
    if not ids:
        raise Refused(text("Pick at least one card to play."))
    if len(ids) > 1 and draft.state.options.one_card_a_turn:
        raise Refused(text("In this game you play one card a turn."))
    for count, id in enumerate(ids, 1):
        if count > 1 and draft.state.step == "turn":
            raise Refused(text("A myth card is the whole turn. Play it on its own."))
        # One sound for the move, however many cards it holds.
        _put_down(draft, _playable(draft.state, id), sounded=count == len(ids))
    think.after_play(draft)


def _playable(state: State, id: str) -> Card:
    card = state.deck.card(id)
    if card is None:
        raise Refused(text("That is not a CyberSafety card."))
    if id in state.played:
        raise Refused(text("{card} is in the played pile already.", card=card.name))
    if _as_held(state, card) not in state.hand(state.turn):
        raise Refused(text("{card} is not in your hand.", card=card.name))
    if not fits(state, card):
        raise Refused(misfit(state, card))
    return card


def _as_held(state: State, card: Card) -> str:
    return card.id if state.on_phones else UNSEEN


def _put_down(draft: Draft, card: Card, *, sounded: bool = True) -> None:
    """G10, G11: a minus card costs its two cards before it goes down, so it cannot win."""
    state = draft.state
    seat, adding = state.turn, state.step == "run"
    matches = matches_top(state, card)
    draft.say(_announcement(state, card), Cue("accepted", seat=seat) if sounded else None)
    draft.change(pickup=None)
    if card.kind == "minus":
        piles.take_penalty(draft, also_kept=(card.id,))
    state = draft.state
    hand = list(state.hand(seat))
    hand.remove(_as_held(state, card))
    draft.state = state.with_hand(seat, tuple(hand))
    draft.change(
        played=(*state.played, card.id),
        situation=card.kind,
        category=card.category or state.category,
        step={"number": "run", "change": "naming", "minus": "turn"}[card.kind],
        laid=state.laid + 1 if adding else 1,
        laid_by=seat,
        matching=matches,
        idle=0,
        seen=state.seen if card.id in state.seen else (*state.seen, card.id),
    )


def _announcement(state: State, card: Card) -> Text:
    seat = state.turn
    if card.kind == "minus" and state.thinks:
        return text("{who} plays a myth card. True or false?", who=Who(seat))
    if card.kind == "minus":
        return text(
            "{who} plays a myth: {myth} {correction}",
            who=Who(seat),
            myth=card.title,
            correction=card.text,
        )
    if card.kind == "change":
        return text("{who} plays a change card: {title}", who=Who(seat), title=card.title)
    return text("{who} plays {card}: {title}", who=Who(seat), card=card.name, title=card.title)


def end_turn(draft: Draft) -> None:
    state = draft.state
    if state.step == "naming":
        raise Refused(text("Name a category first."))
    if state.step != "run":
        raise Refused(
            text("{who} has not played yet. Play a card, or draw 2.", who=Who(state.turn))
        )
    think.after_play(draft)
    if draft.state.step == "turn" and not draft.state.result:
        seat = draft.state.turn
        draft.say(text("It is {who}’s turn.", who=Who(seat)), Cue("turn", seat=seat))


def name_category(draft: Draft, category: Category) -> None:
    """G17, G18: any category will do, and the explanation is never judged."""
    state = draft.state
    if state.step != "naming":
        raise Refused(text("Play a change card first. Then you can name a category."))
    news = text("{who} names {category}.", who=Who(state.turn), category=SUITS[category].name)
    draft.change(category=category)
    draft.say(news, Cue("change"))
    places.end_turn(draft)


def draw(draft: Draft) -> None:
    state = draft.state
    if state.step == "naming":
        raise Refused(text("Name a category first."))
    if state.step == "run":
        raise Refused(
            text("{who} has played, so there is no draw. End the turn.", who=Who(state.turn))
        )
    if any(fits(state, card) for card in state.known_hand(state.turn)):
        raise Refused(text("You hold a card that fits, so you cannot draw. Play that card."))
    draw_and_pass(draft)


def draw_and_pass(draft: Draft) -> None:
    """G4, G7, G9, G12: the category stays, the need to go higher is lifted, and the turn ends."""
    pickup = piles.take_penalty(draft)
    state = draft.state
    idle = 0 if pickup.count or pickup.shielded else state.idle + 1
    draft.change(situation="drew" if state.played else "opening", idle=idle)
    places.end_turn(draft)
