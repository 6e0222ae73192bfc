"""The start of a match, and the rule that each move goes to."""

from controller.contract import (
    Actor,
    Bell,
    Cue,
    End,
    Event,
    Leave,
    Move,
    Outcome,
    Refused,
    Rng,
    Setup,
    Skip,
    Who,
    ntext,
    text,
)
from controller.games.no_entry.content.card import DeckCard, LinkedDeck
from controller.games.no_entry.rules import moves, round, scoring
from controller.games.no_entry.rules.state import SHOWN, Draft, Options, Pair, Side, State, other


def start(setup: Setup[Options], deck: LinkedDeck, rng: Rng) -> Outcome[State]:
    if not deck.pile("vulnerability"):
        raise Refused(text("This deck has no vulnerabilities. Choose another deck."))
    goal = ntext(
        "Play a card that fits the vulnerability. The first side to {n} point wins.",
        "Play a card that fits the vulnerability. The first side to {n} points wins.",
        setup.options.target,
    )
    if setup.options.cards == "table":
        seats = Pair(1 if setup.seats >= 1 else None, 2 if setup.seats >= 2 else None)
        return State(setup.options, deck, "waiting", seats), [Event(goal)]
    if setup.options.think and not deck.answerable.pile("vulnerability"):
        raise Refused(
            text(
                "Think mode needs a vulnerability that both an attack and a defence answer, and "
                "the deck “{deck}” has none. Choose another deck, or switch Think mode off.",
                deck=deck.name,
            )
        )
    winner = rng.stream("toss").randint(1, 2)
    toss = Event(text("{who} wins the toss and picks a side.", who=Who(winner)), cue=Cue("roll"))
    return State(setup.options, deck, "toss", toss_winner=winner), [Event(goal), toss]


def apply(draft: Draft, actor: Actor, move: Move) -> None:
    match move:
        case moves.PickSide(side):
            _pick_side(draft, actor, side)
        case moves.Answer(card):
            _answer(draft, actor, card_named(draft.state, card))
        case moves.Hint():
            round.hint(draft, _thinker(draft.state, actor))
        case moves.GotIt():
            round.got_it(draft, _thinker(draft.state, actor))
        case Skip():
            apply(draft, actor, next_step(draft.state))
        case Leave(seat):
            _leave(draft, seat)
        case Bell() if draft.state.round is None:
            draft.say(text("The bell! The next round is the last."), Cue("bell"))
        case Bell():
            draft.say(text("The bell! This is the last round."), Cue("bell"))
        case End():
            scoring.by_the_scores(draft, text("The host ended the game."))
        case _:
            _run_round(draft, move)


def _run_round(draft: Draft, move: Move) -> None:
    state = draft.state
    if state.step == "toss":
        raise Refused(text("The sides have not been picked yet."))
    match move:
        case moves.Read(card):
            _read(draft, card_named(state, card))
        case moves.Draw():
            round.draw(draft)
        case moves.Show():
            if state.on_phones and state.round is None:
                round.draw(draft)
            round.show(draft)
        case moves.Buzzer():
            round.buzzer(draft)
        case moves.NoCard(side):
            round.no_card(draft, side)
        case moves.Reveal() if state.step in SHOWN:
            scoring.score(draft)
        case moves.Reveal():
            raise Refused(text("There is nothing to reveal until cards can be played."))
        case moves.ReplayRound():
            round.replay(draft)
        case moves.ShareWin() if state.sudden_death:
            scoring.share_win(draft, text("Sudden death could not part them."))
        case moves.ShareWin():
            raise Refused(text("The win can be shared in sudden death only."))


def next_step(state: State) -> Move:
    """The move that takes the game on without waiting for anybody."""
    if state.step == "toss":
        return moves.PickSide("attacker")
    if state.step == "reading":
        return moves.Show()
    return moves.Reveal() if state.step in SHOWN else moves.Draw()


def card_named(state: State, id: str) -> DeckCard:
    if card := state.deck.card(id):
        return card
    raise Refused(text("That card is not in the deck “{deck}”.", deck=state.deck.name))


def _thinker(state: State, actor: Actor) -> Side:
    if not state.thinks:
        raise Refused(text("That move belongs to Think mode, which this game is not using."))
    if side := state.side_of(actor.seat):
        return side
    raise Refused(text("The sides have not been picked yet."))


def _pick_side(draft: Draft, actor: Actor, side: Side) -> None:
    winner = draft.state.toss_winner
    if draft.state.step != "toss" or winner is None:
        raise Refused(text("The sides are settled. They stay the same for the whole game."))
    if actor.seat != winner and not actor.runs_table:
        raise Refused(text("{who} won the toss, and so picks the side.", who=Who(winner)))
    attacker = winner if side == "attacker" else 3 - winner
    defender = 3 - attacker
    news = text("{one} attacks and {other} defends.", one=Who(attacker), other=Who(defender))
    draft.say(news)
    draft.change(step="waiting", seats=Pair(attacker, defender))
    round.draw(draft)


def _read(draft: Draft, card: DeckCard) -> None:
    if card.kind != "vulnerability":
        raise Refused(text("A round begins with a vulnerability, and that card is not one."))
    round.read(draft, card)


def _answer(draft: Draft, actor: Actor, card: DeckCard) -> None:
    if card.kind == "vulnerability":
        raise Refused(text("That is a vulnerability. Answer with an attack or a defence."))
    if draft.state.on_phones and actor.runs_table:
        raise Refused(text("In this game the players pick their cards on their phones."))
    round.answer(draft, actor, card)


def _leave(draft: Draft, seat: int) -> None:
    state = draft.state
    side = state.side_of(seat)
    reason = text("{who} left the game.", who=Who(seat))
    if state.step == "toss":
        scoring.by_the_scores(draft, reason)
        return
    if side is None:
        raise Refused(text("{who} is not playing.", who=Who(seat)))
    draft.change(seats=state.seats.but(side, None))
    # Real cards stay on the table, so somebody else can pick that pile up.
    if state.on_phones:
        scoring.win(draft, other(side), reason)
