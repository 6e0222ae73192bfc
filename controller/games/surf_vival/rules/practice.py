"""The practice: look at the secrets, swap tips, follow a false one, and buy security."""

from msgspec.structs import replace

from controller.contract import CLOCK
from controller.contract.practice import HandCard, Play, Practice, PracticeStep
from controller.games.surf_vival.content.places import place_name
from controller.games.surf_vival.rules.moves import BuySecurity, EndMeeting, Go, Mark, Roll, Tip
from controller.games.surf_vival.rules.options import Options
from controller.games.surf_vival.rules.state import State, Trap, Treasure
from controller.games.surf_vival.rules.surfing import reachable
from sentences import Who, ntext, text

_HACKER = 4
_MEETING = "cat-12"
_BAIT = "duck-12"


def _deal(state: State) -> State:
    """The hacker waits on a meeting point, next to a treasure with a trap under it."""
    for seat in state.seats:
        hacker = seat == _HACKER
        role = "hacker" if hacker else "citizen"
        state = state.with_player(seat, role=role, level=int(hacker), coins=0)
    state = state.with_player(1, position="ant-12").with_player(_HACKER, position=_MEETING)
    treasures = (Treasure(_BAIT, 6), Treasure("fox-6", 9))
    return replace(state, treasures=treasures, traps=(Trap(_BAIT, 1, _HACKER),))


def _secrets(state: State) -> list[HandCard]:
    me = state.players[0]
    details = ntext("{n} detail is safe", "{n} details are safe", len(me.details))
    return [
        HandCard(text("You are a citizen"), "user", "mint"),
        HandCard(ntext("{n} coin", "{n} coins", me.coins), "coins", "amber"),
        HandCard(details, "lock"),
    ]


def _tip(state: State) -> list[HandCard]:
    words = text("Psst! There is treasure at {place}.", place=place_name(_BAIT))
    return [HandCard(words, "message-circle", "cyan")]


def _turn(seat: int) -> list[Play[State]]:
    return [Play(seat, Roll()), Play(seat, lambda state: Go(reachable(state)[0]))]


def practice(room: Options) -> Practice[State]:
    others = [play for seat in (2, 3, _HACKER) for play in _turn(seat)]
    return Practice(
        options=Options(),
        seats=4,
        prepare=_deal,
        steps=(
            PracticeStep(
                text("Tap Secrets to see your role: citizen or hacker. Let nobody else look!"),
                look="#surf-role",
                hand=_secrets,
            ),
            PracticeStep(text("On your turn, first roll the die."), Roll()),
            PracticeStep(
                text(
                    "The yellow points are in reach. Tap the one where {who} waits.",
                    who=Who(_HACKER),
                ),
                Mark(_MEETING),
            ),
            PracticeStep(text("Tap Go to surf there."), Go(_MEETING)),
            PracticeStep(
                text("On a meeting point, two surfers swap tips. Send yours."),
                Tip(False),
                then=[Play(_HACKER, Tip(True)), Play(CLOCK, EndMeeting()), *others],
            ),
            PracticeStep(
                text("{who} sent you a tip. Read it in Secrets.", who=Who(_HACKER)),
                look="#surf-messages",
                hand=_tip,
            ),
            PracticeStep(text("Your turn again. Roll!"), Roll()),
            PracticeStep(
                text("Follow the tip into the dark web: tap {place}.", place=place_name(_BAIT)),
                Mark(_BAIT),
            ),
            PracticeStep(text("Tap Go."), Go(_BAIT)),
            PracticeStep(
                text("Coins! But look in Secrets: a hacker’s trap stole a personal detail."),
                look="#surf-messages",
                hand=_secrets,
            ),
            PracticeStep(
                text("Security stops traps. Buy some in the Shop."), BuySecurity(), hand=_secrets
            ),
            PracticeStep(
                text("That tip was bait! Later, you can call a trial instead of rolling.")
            ),
            PracticeStep(text("If you are a hacker, open Secrets and hide traps on your Map.")),
            PracticeStep(
                text("Citizens win by voting out every hacker. Hackers win by stealing details.")
            ),
        ),
    )
