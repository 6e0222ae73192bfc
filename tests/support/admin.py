"""Set-up work and finished matches, for tests of the admin and report pages."""

from controller.games.no_entry.content.deck import DECK
from web_admin.app import create_flask

MARKUP = "<img src=x>"


def staff_client(table, role="technician"):
    client = create_flask(table.app).test_client()
    client.set_cookie("cybertable_staff", table.app.staff.browser_token(role))
    client.environ_base["HTTP_ORIGIN"] = "http://localhost"
    return client


def refusal(response):
    assert response.status_code >= 400
    return response.json["error"]["message"]


def attackers_round(deck=DECK):
    """A vulnerability, an attack that answers it and a defence that does not."""
    weakness = deck.pile("vulnerability")[0]
    attack = next(card for card in deck.pile("attack") if card.answers(weakness))
    defence = next(card for card in deck.pile("defence") if not card.answers(weakness))
    return weakness, attack, defence


def start_match(table, deck=DECK, name="Ada"):
    """No-Entry at the table, which one round wins."""
    code = table.open("no-entry", deck=deck.name, cards="table", target=2, seconds=0)
    for seat_name in (name, "Bo"):
        table.move(code, "add_seat", name=seat_name)
    table.move(code, "start")
    return code


def finish_match(table, deck=DECK, name="Ada"):
    """Gives the room's code."""
    code = start_match(table, deck, name)
    weakness, *answers = attackers_round(deck)
    for cards in ([weakness], answers):
        for card in cards:
            table.move(code, "tap", card=f"{deck.name}/{card.id}")
        table.app.api_inputs.press("ok")
    assert table.view(code).over
    return code
