"""The practice: draw, break two locks with a rival's help, take the prize and face the Police."""

from msgspec.structs import replace

from controller.contract import CLOCK
from controller.contract.practice import HandCard, Play, Practice, PracticeStep
from controller.games.leet_h4x.content.cards import CARDS
from controller.games.leet_h4x.rules import moves
from controller.games.leet_h4x.rules.hack_choices import A_THIRD
from controller.games.leet_h4x.rules.state import Layer, Options, Player, State
from sentences import text

_RIVAL = 2


def _dealt(state: State) -> State:
    """The learner draws a Rootkit, and the rival then draws the Party Van."""
    players = (
        Player(("exploit", "alibi"), backtraces=1),
        Player(("exploit", "virus", "virus", "trojan", "ddos")),
        state.players[2],
    )
    first, *others = state.servers
    target = replace(first, prize="trade-secrets", layers=(Layer("antivirus"), Layer("logger")))
    deck = ("rootkit", "party-van", *state.deck[2:])
    return replace(state, players=players, servers=(target, *others), deck=deck)


def _cards(state: State) -> list[HandCard]:
    cards = (CARDS[card] for card in state.player(1).hand)
    return [HandCard(card.title, card.icon, card.colour) for card in cards]


def practice(room: Options) -> Practice[State]:
    return Practice(
        options=Options(first_seat=1),
        seats=3,
        prepare=_dealt,
        steps=(
            PracticeStep(
                text("Four vaults hold victory points (VP). Two are Honeypots: Police traps."),
                look=".vaults",
            ),
            PracticeStep(
                text("Start each turn by drawing up to three cards. Tap Draw a card."),
                moves.Draw(),
                hand=_cards,
            ),
            PracticeStep(
                text("Any draw may bring the Police, so stop. Tap the Shop Vault to hack it."),
                moves.StartHack("f1"),
                hand=_cards,
            ),
            PracticeStep(
                text("This lock's code is E R. Open your cards, and play the one marked E."),
                moves.PlaySoftware("exploit"),
                hand=_cards,
            ),
            PracticeStep(
                text("One padlock is broken. Now play your R."),
                moves.PlaySoftware("rootkit"),
                hand=_cards,
            ),
            PracticeStep(
                text("You have no cards for the next lock. Ask a rival for help, for a share."),
                moves.Invite(_RIVAL, *A_THIRD),
                then=[
                    Play(_RIVAL, moves.Accept(1)),
                    Play(_RIVAL, moves.PlaySoftware("exploit")),
                    Play(_RIVAL, moves.PlaySoftware("virus")),
                    Play(_RIVAL, moves.PlaySoftware("virus")),
                ],
                hand=_cards,
            ),
            PracticeStep(
                text("Your rival broke the lock! You keep 4 VP, and they get 2. End your turn."),
                moves.EndTurn(),
            ),
            PracticeStep(
                text("Failed hacks can leave Backtraces. You have most, so the Police want you."),
                look=".crew .wanted",
                then=[Play(_RIVAL, moves.Draw())],
            ),
            PracticeStep(
                text("A raid! Caught with VP, you would go to jail. Answer, and use your Alibi."),
                moves.OfferAlibi(),
                then=[Play(CLOCK, moves.CloseWindow()), Play(_RIVAL, moves.EndTurn())],
                hand=_cards,
            ),
            PracticeStep(text("You are safe. Each turn: draw, then hack one vault. Most VP wins.")),
        ),
    )
