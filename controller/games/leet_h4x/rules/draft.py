"""The draft of a move, with the changes that many of this game's rules make."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from controller.contract import Refused, StateDraft, text
from controller.games.leet_h4x.content.cards import CARDS, Card
from controller.games.leet_h4x.content.servers import ServerId
from controller.games.leet_h4x.rules.state import Hack, Police, State

T = TypeVar("T")


def without(items: Iterable[T], gone: Iterable[T]) -> tuple[T, ...]:
    """`items` less one copy of each of `gone`, all of which must be there."""
    left = list(items)
    for item in gone:
        left.remove(item)
    return tuple(left)


class Draft(StateDraft[State]):
    @property
    def hack(self) -> Hack:
        assert self.state.hack is not None
        return self.state.hack

    @property
    def police(self) -> Police:
        assert self.state.police is not None
        return self.state.police

    def shuffled(self, pile: str, cards: Sequence[T]) -> tuple[T, ...]:
        return tuple(self.rng.stream(pile).sample(cards, len(cards)))

    def change_hack(self, **fields: object) -> None:
        self.change(hack=replace(self.hack, **fields))

    def change_police(self, **fields: object) -> None:
        self.change(police=replace(self.police, **fields))

    def change_player(self, seat: int, **fields: object) -> None:
        players = list(self.state.players)
        players[seat - 1] = replace(players[seat - 1], **fields)
        self.change(players=tuple(players))

    def change_server(self, id: ServerId, **fields: object) -> None:
        servers = self.state.servers
        self.change(servers=tuple(replace(s, **fields) if s.id == id else s for s in servers))

    def add_vp(self, seat: int, vp: int) -> None:
        self.change_player(seat, vp=self.state.player(seat).vp + vp)

    def add_backtraces(self, seat: int, count: int) -> None:
        self.change_player(seat, backtraces=self.state.player(seat).backtraces + count)

    def spend(self, seat: int, card: Card) -> None:
        """Moves a card from a hand to the discards."""
        hand = self.state.player(seat).hand
        if card not in hand:
            raise Refused(text("You have no {card} card.", card=CARDS[card].title), secret=True)
        self.change_player(seat, hand=without(hand, [card]))
        self.change(discards=(card, *self.state.discards))

    def discard_top_ice(self, id: ServerId) -> None:
        top, *rest = self.state.server(id).layers
        self.change_server(id, layers=tuple(rest))
        self.change(ice_discards=(top.ice, *self.state.ice_discards))
