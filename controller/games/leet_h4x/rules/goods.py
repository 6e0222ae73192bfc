"""What changes hands in a trade, or pays for an Alibi."""

from collections import Counter

from controller.contract import Refused, Text, Who, listed, ntext, ptext, text
from controller.games.leet_h4x.content.cards import CARDS, HACKER_DECK, SOFTWARE, in_order
from controller.games.leet_h4x.content.promises import PROMISES
from controller.games.leet_h4x.rules.draft import Draft, without
from controller.games.leet_h4x.rules.state import Goods, State

NOTHING = Goods()


def check_askable(state: State, seat: int, goods: Goods) -> None:
    """Judges by public facts alone, or a refusal would tell what `seat` holds."""
    player = state.player(seat)
    for card in goods.cards:
        if card not in SOFTWARE:
            raise Refused(
                text("Only Software can change hands, and {card} is not.", card=CARDS[card].title)
            )
    if Counter(goods.cards) - Counter(HACKER_DECK):
        raise Refused(text("The deck does not have that many of one card."))
    if len(goods.cards) > len(player.hand):
        raise Refused(text("{who} does not hold that many cards.", who=Who(seat)))
    if goods.vp < 0:
        raise Refused(text("VP cannot be less than zero."))
    if goods.vp > player.vp:
        raise Refused(text("{who} has only {n} VP.", who=Who(seat), n=player.vp))


def holds(state: State, seat: int, goods: Goods) -> bool:
    return not Counter(goods.cards) - Counter(state.player(seat).hand)


def check_held(state: State, seat: int, goods: Goods) -> None:
    if not holds(state, seat, goods):
        raise Refused(
            text("You do not hold {cards}.", cards=named(Goods(goods.cards))), secret=True
        )


def hand_over(draft: Draft, giver: int, taker: int, goods: Goods) -> None:
    draft.change_player(giver, hand=without(draft.state.player(giver).hand, goods.cards))
    draft.change_player(taker, hand=in_order((*draft.state.player(taker).hand, *goods.cards)))
    draft.add_vp(giver, -goods.vp)
    draft.add_vp(taker, goods.vp)


def named(goods: Goods) -> Text:
    """In full, for the two players concerned."""
    parts = [CARDS[card].title for card in goods.cards]
    parts += [text("{n} VP", n=goods.vp)] if goods.vp else []
    parts += [PROMISES[goods.promise]] if goods.promise else []
    return listed(parts)


def counted(goods: Goods) -> Text:
    """As the rest of the table sees it."""
    n = len(goods.cards)
    cards = ptext("given in a trade", "1 card") if n == 1 else ntext("{n} card", "{n} cards", n)
    parts = [cards] if n else []
    parts += [text("{n} VP", n=goods.vp)] if goods.vp else []
    parts += [text("a promise")] if goods.promise else []
    return listed(parts)
