"""What each actor is asked, and the moves that are ready for them."""

from collections.abc import Iterator

from controller.contract import NO_CHOICES, Actor, Choice, Choices, Text, Who, listed, text
from controller.games.cybersafety.content.card import SUITS, Card
from controller.games.cybersafety.rules import moves, think
from controller.games.cybersafety.rules.fit import what_fits
from controller.games.cybersafety.rules.play import plays_the_turn
from controller.games.cybersafety.rules.plays import useful_plays
from controller.games.cybersafety.rules.state import GROUP_STEPS, State


def decision(state: State, actor: Actor) -> str:
    if state.step in GROUP_STEPS:
        return f"{state.step}/{state.turns}" if actor.seat in think.awaited(state) else ""
    if state.result or not plays_the_turn(state, actor):
        return ""
    return f"{state.step}/{state.turns}"


def choices(state: State, actor: Actor) -> Choices:
    if state.result:
        return NO_CHOICES
    if state.step in GROUP_STEPS:
        return _group_choices(state, actor.seat)
    ready = _turn_choices(state) if plays_the_turn(state, actor) else []
    if actor.kind == "host" and not state.on_phones:
        ready += _corrections(state)
    return Choices(_prompt(state, actor, ready), tuple(ready))


def _group_choices(state: State, seat: int | None) -> Choices:
    question, waiting = state.question, think.awaited(state)
    ready: tuple[Choice, ...] = ()
    if question and think.may_answer(state, seat):
        ready = tuple(Choice(words, moves.Answer(n)) for n, words in enumerate(question.options))
    elif think.may_confirm(state, seat):
        ready = (Choice(text("Got it"), moves.GotIt()),)
    if seat and not ready:
        prompt = text("Waiting for {who}.", who=listed(map(Who, waiting)))
    elif question is None or state.step == "reading":
        prompt = text("Read the advice that {who} played.", who=Who(state.turn))
    elif state.step == "verdict":
        prompt = text("Read the answer, and why.")
    elif question.kind == "story":
        prompt = text("Everybody: which advice fits this story?")
    else:
        prompt = text("Everybody: true or false?")
    return Choices(prompt, ready)


def _prompt(state: State, actor: Actor, ready: list[Choice]) -> Text:
    advice = _naming_prompt(state) if state.step == "naming" else what_fits(state)
    if actor.seat != state.turn:
        return text("{who}’s turn. {advice}", who=Who(state.turn), advice=advice)
    if state.on_phones and state.step == "turn":
        first = ready[0].move
        shielded = state.turn in state.shields
        if isinstance(first, moves.Draw):
            advice = (
                text("No card fits, so use a shield.")
                if shielded
                else text("No card fits, so draw 2.")
            )
        elif isinstance(first, moves.Play) and _kind(state, first) == "change":
            advice = text("No number fits, but a change card does.")
        elif isinstance(first, moves.Play) and _kind(state, first) == "minus":
            advice = (
                text("Only a myth card fits. It costs a shield.")
                if shielded
                else text("Only a myth card fits. You draw 2, then play it.")
            )
    return text("Your turn. {advice}", advice=advice)


def _kind(state: State, play: moves.Play) -> str:
    return state.deck.by_id[play.cards[0]].kind


def _naming_prompt(state: State) -> Text:
    if state.thinks:
        return text("Choose the next category.")
    if state.under_change:
        return text("Link the two change cards, and name a category.")
    return text("Say what you would do, and name a category that fits.")


def _turn_choices(state: State) -> list[Choice]:
    if state.step == "naming":
        return [Choice(suit.name, moves.NameCategory(each)) for each, suit in SUITS.items()]
    plays = useful_plays(state)
    if state.step == "run":
        more = [Choice(_label(state, play), moves.Lay(play[0].id)) for play in plays]
        return [Choice(text("End turn"), moves.EndTurn()), *more]
    if plays:
        return [
            Choice(_label(state, play), moves.Play(tuple(card.id for card in play)))
            for play in plays
        ]
    if state.turn in state.shields:
        return [Choice(text("Use a shield"), moves.Draw())]
    if state.on_phones:
        return [Choice(text("Draw 2"), moves.Draw())]
    return [Choice(text("Draw 2 (if no myth fits)"), moves.Draw())]


def _label(state: State, play: tuple[Card, ...]) -> Text:
    first = play[0]
    if first.kind == "minus" and state.turn in state.shields:
        return text("Use a shield and play {card}", card=first.name)
    if first.kind == "minus":
        return text("Draw 2 and play {card}", card=first.name)
    if first.kind == "change":
        return text("Play a change card: {title}", title=first.title)
    if first.category == play[-1].category:
        numbers = listed(card.number for card in play)
        return text("Play {category} {numbers}", category=first.suit.name, numbers=numbers)
    return text("Play {cards}", cards=listed(card.name for card in play))


def _corrections(state: State) -> Iterator[Choice]:
    group = text("Correct a hand count")
    for seat in (seat for seat in state.seats if seat not in state.left):
        who, size = Who(seat), len(state.hand(seat))
        if state.draw_pile:
            yield Choice(
                text("{who}: one card more", who=who), moves.SetHand(seat, size + 1), group
            )
        if size:
            yield Choice(
                text("{who}: one card fewer", who=who), moves.SetHand(seat, size - 1), group
            )
