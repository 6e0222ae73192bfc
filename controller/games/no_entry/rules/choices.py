"""What each actor is asked, and the moves that are ready for them."""

from controller.contract import NO_CHOICES, Actor, Choice, Choices, Text, Who, text
from controller.games.no_entry.rules import moves
from controller.games.no_entry.rules.hands import hand
from controller.games.no_entry.rules.state import SHOWN, SIDES, Side, State
from controller.games.no_entry.rules.words import SIDE_NAMES, key_name, printed

_QUESTIONS: dict[Side, Text] = {
    "attacker": text("Which attack would use this weak spot? Tap it."),
    "defender": text("Which defence would protect this weak spot? Tap it."),
}


def decision(state: State, actor: Actor) -> str:
    if state.result:
        return ""
    if state.step == "toss":
        return "side" if actor.seat == state.toss_winner else ""
    if actor.runs_table:
        # One name from Show to Reveal, so that the buzzer never makes a press of Reveal stale.
        return f"{'reveal' if state.step in SHOWN else state.step}/{state.deals}"
    if state.on_phones and state.step == "answering":
        return f"answer/{state.deals}" if state.side_of(actor.seat) in state.missing() else ""
    return f"got_it/{state.deals}" if _must_read(state, state.side_of(actor.seat)) else ""


def _must_read(state: State, side: Side | None) -> bool:
    return bool(side and state.thinks and state.step == "verdict" and not state.got_it.of(side))


def choices(state: State, actor: Actor) -> Choices:
    if state.result:
        return NO_CHOICES
    if state.step == "toss":
        return _toss(state, actor)
    if actor.runs_table:
        return Choices(_table_prompt(state), _table_choices(state))
    side = state.side_of(actor.seat)
    if _must_read(state, side):
        return Choices(
            text("Read why, then tap “Got it”."), (Choice(text("Got it"), moves.GotIt()),)
        )
    if side is None or not state.on_phones or state.step != "answering":
        return Choices(_player_prompt(state))
    picked = state.current.answers.of(side)
    pile = (card for card in hand(state, side) if card.id != picked)
    ready = tuple(Choice(printed(state.deck, card.title), moves.Answer(card.id)) for card in pile)
    hinted = state.current.hints.of(side)
    if state.thinks and not hinted and not state.sudden_death:
        ready += (Choice(text("Hint: score 1 less"), moves.Hint()),)
    if picked:
        return Choices(text("Your card is in. You can still swap it."), ready)
    if state.thinks and not hinted:
        return Choices(_QUESTIONS[side], ready)
    icon = key_name(state.deck, state.vulnerability(state.current).keys[0])
    return Choices(text("Pick a card that carries {icon}.", icon=icon), ready)


def _toss(state: State, actor: Actor) -> Choices:
    if actor.seat != state.toss_winner:
        winner = Who(state.toss_winner or 0)
        return Choices(text("{who} won the toss and is picking a side.", who=winner))
    return Choices(
        text("You won the toss. Pick your side."),
        (
            Choice(text("Be the Attacker"), moves.PickSide("attacker")),
            Choice(text("Be the Defender"), moves.PickSide("defender")),
        ),
    )


def _table_choices(state: State) -> tuple[Choice, ...]:
    if state.step == "reading":
        label = text("Deal the cards") if state.thinks else text("Show the icon")
        ready = [Choice(label, moves.Show())]
    elif state.step in SHOWN:
        ready = [Choice(text("Reveal"), moves.Reveal())]
    elif state.on_phones:
        ready = [Choice(text("Next vulnerability"), moves.Draw())]
    else:
        ready = [Choice(text("Let the table pick one"), moves.Draw())]
    if state.step == "last_call":
        ready += [
            Choice(text("{side}: no card", side=SIDE_NAMES[side]), moves.NoCard(side))
            for side in state.missing()
        ]
    if state.round:
        ready.append(Choice(text("Replay this round"), moves.ReplayRound()))
    if state.sudden_death:
        ready.append(Choice(text("Share the win"), moves.ShareWin(), confirm=True))
    return tuple(ready)


def _table_prompt(state: State) -> Text:
    if state.step == "reading" and not state.on_phones:
        return text("Host: read it aloud, then choose “Show the icon”.")
    if state.step == "answering" and not state.missing():
        return text("Both cards are in. They can be swapped until the reveal.")
    return _player_prompt(state)


def _player_prompt(state: State) -> Text:
    match state.step:
        case "reading" if state.thinks:
            return text("Read this weak spot. What could go wrong?")
        case "answering" if state.thinks:
            return text("Both sides: pick a card that fits this weak spot.")
        case "verdict" if state.thinks:
            return text("The next round begins when both sides have read why.")
        case "read_out" if state.on_phones:
            return text("The cards are locked. Who is right?")
        case "reading":
            return text("Read the vulnerability. Which icon will it have?")
        case "answering" if state.on_phones:
            return text("Both sides: pick a card that carries this icon.")
        case "answering":
            return text("Both sides: find a card with this icon and tap it, face down.")
        case "last_call" if state.missing() == SIDES:
            return text("Time is up! Both sides: tap the card that you put face down.")
        case "last_call":
            late = SIDE_NAMES[state.missing()[0]]
            return text("Time is up! {side}: tap the card that you put face down.", side=late)
        case "read_out":
            return text("Read your cards out. Do they match?")
    if state.on_phones:
        return text("The next vulnerability is on its way.")
    if state.scored:
        return text("Host: tap the next vulnerability on the reader.")
    return text("Host: tap a vulnerability on the reader to begin.")
