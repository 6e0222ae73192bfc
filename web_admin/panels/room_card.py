"""One room's card on the teacher's page, with its controls."""

from dataclasses import dataclass

from controller.catalogue import Catalogue
from controller.content.pieces import ContentLibrary
from controller.contract import Text
from controller.lessons.presence import Presence
from controller.rooms.callers import THE_HOST
from controller.rooms.draft import BUG_NOTE
from controller.rooms.offers import MORE
from controller.rooms.views import RoomViews
from web_admin.http.replies import html, pages
from web_admin.panels.option_forms import option_form
from web_admin.rendering.viewing import viewing


@dataclass(frozen=True)
class RoomCards:
    catalogue: Catalogue
    library: ContentLibrary
    presence: Presence

    def mark(self, views: RoomViews) -> object:
        """A value that changes whenever the card would."""
        roster = views.room.roster
        watchers = [(person.number, person.name) for person in roster.watchers]
        return (views.mark(THE_HOST), self._offline(views), watchers, roster.made_up_names)

    def drawn(self, views: RoomViews) -> str:
        room, view = views.room, views.view(THE_HOST)
        people = room.roster.people
        decks = self.library.deck_names(room.game.id)
        with viewing(view):
            return html(
                "host/room.html",
                view=view,
                about=room.game.about,
                summary=_summary(views) if room.started else None,
                game_part=room.started and pages().renderer.host_part(view, pages().context),
                own_choices=[choice for choice in view.choices if choice.group != MORE],
                controls=[choice for choice in view.choices if choice.group == MORE],
                offline=self._offline(views),
                watchers=room.roster.watchers,
                later_sharers={p.name: [q.name for q in p.later_sharers(people)] for p in people},
                in_class=bool(room.roster.lesson_code),
                made_up_names=room.roster.made_up_names,
                fields=[] if room.started else option_form(room.game, decks),
                given=room.config.given,
                games=self.catalogue,
            )

    def _offline(self, views: RoomViews) -> list[int]:
        """The seats that should have a phone, and have none that is listening."""
        room, is_offline = views.room, self.presence.is_offline
        online = {person.number for person in room.roster.people if not is_offline(person)}
        return [
            number
            for number, seat in enumerate(room.roster.seats, 1)
            if room.seating.phones and not (seat.bot or seat.left or seat.holder in online)
        ]


def _summary(views: RoomViews) -> Text | None:
    room = views.room
    return None if room.progress.pause_note == BUG_NOTE else room.game.progress(room.state).summary
