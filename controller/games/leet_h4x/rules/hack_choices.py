"""The ready moves during a hack."""

from collections.abc import Iterator

from controller.contract import NO_CHOICES, Choice, Choices, Who, text
from controller.games.leet_h4x.content.cards import CARDS
from controller.games.leet_h4x.content.servers import server_name
from controller.games.leet_h4x.rules import codes, moves
from controller.games.leet_h4x.rules.guards import MOST_OFFERS
from controller.games.leet_h4x.rules.state import Hack, Share, State

A_THIRD: Share = (2, 1, 1, 0)
A_HALF: Share = (3, 2, 1, 0)


def hack_choices(state: State, hack: Hack, seat: int) -> Choices:
    hand, code = state.player(seat).hand, " ".join(hack.missing)
    cards = tuple(
        Choice(text("Play {card}", card=CARDS[card].title), moves.PlaySoftware(card), secret=True)
        for card in codes.useful(hand, hack.missing)
    )
    if seat == state.turn:
        prompt = text("The code needs {code}. Play matching cards, or ask for help.", code=code)
        ready = (*cards, *_invitations(state, hack))
        if codes.can_finish(hand, hack.missing):
            return Choices(prompt, ready, text("You can finish it yourself."))
        give_up = Choice(text("Give up the hack"), moves.GiveUp(), confirm=True, secret=True)
        return Choices(prompt, (*ready, give_up), text("You cannot finish it alone."))
    if hack.invitation(seat):
        return _invited(state, hack, seat)
    if hack.share(seat) is None:
        return NO_CHOICES
    if seat in hack.crew:
        prompt = text("The code needs {code}. You are in this hack to the end.", code=code)
    else:
        prompt = text("The code needs {code}. Play a card to join and earn your share.", code=code)
    stop = Choice(text("Nothing more from me"), moves.Pass())
    return Choices(prompt, (*cards, stop) if seat in hack.thinking else cards)


def _invitations(state: State, hack: Hack) -> Iterator[Choice]:
    """Each rival is listed once for each ICE. Haggling goes on through the form."""
    for seat in state.free[1:] if state.offers_made < MOST_OFFERS else ():
        if hack.share(seat) is None and not hack.invitation(seat) and seat not in hack.resting:
            who, group = Who(seat), text("Ask for help")
            third = text("Offer {who} about a third", who=who)
            yield Choice(third, moves.Invite(seat, *A_THIRD), group)
            half = text("Offer {who} about half", who=who)
            yield Choice(half, moves.Invite(seat, *A_HALF), group)


def _invited(state: State, hack: Hack, seat: int) -> Choices:
    leader = Who(state.turn)
    if hack.share(seat) is None:
        prompt = text(
            "{who} asks for your help on {server}. Your share is with your cards.",
            who=leader,
            server=server_name(hack.server),
        )
    else:
        prompt = text("{who} wants to change your share. Say no to keep the old one.", who=leader)
    yes = Choice(text("Agree to this share"), moves.Accept(state.turn))
    return Choices(prompt, (yes, Choice(text("No, thanks"), moves.Decline(state.turn))))
