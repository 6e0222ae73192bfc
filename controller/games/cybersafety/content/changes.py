"""The change cards: eight situations to talk about."""

from controller.contract import text
from controller.games.cybersafety.content.card import situation

CHANGES = (
    situation(
        1,
        "package",
        text("The missed parcel"),
        text(
            "Out of the blue, a text says that a parcel is waiting, with a link to pay a small "
            "fee. What do you do?"
        ),
        advice=("scams-4", "passwords-4", "responding-5", "privacy-6"),
    ),
    situation(
        2,
        "message-circle",
        text("A new number"),
        text(
            "“Hi, it’s me! I broke my phone. Can you send me a gift card today?” How could you "
            "find out who it really is?"
        ),
        advice=("scams-8", "passwords-6", "privacy-1", "responding-4"),
    ),
    situation(
        3,
        "list-checks",
        text("The fun quiz"),
        text(
            "A quiz finds your superhero name from your first pet and the street where you grew "
            "up. Who might want the answers?"
        ),
        advice=("privacy-8", "responding-5", "passwords-2", "responding-4"),
    ),
    situation(
        4,
        "bus",
        text("Left on the bus"),
        text(
            "You left your phone on the bus, and a stranger picks it up. What would keep them out "
            "of your messages?"
        ),
        advice=("privacy-6", "scams-1", "privacy-1", "scams-2"),
    ),
    situation(
        5,
        "gamepad-2",
        text("Free coins"),
        text(
            "Someone in a game offers you free coins. They just need to sign in as you for a "
            "minute. What do you say?"
        ),
        advice=("passwords-3", "responding-5", "privacy-3", "privacy-1"),
    ),
    situation(
        6,
        "bell-ring",
        text("Was this you?"),
        text(
            "At breakfast you see that someone signed in to your account in the night, from far "
            "away. What now?"
        ),
        advice=("responding-6", "privacy-3", "scams-2", "privacy-1"),
    ),
    situation(
        7,
        "triangle-alert",
        text("The loud pop-up"),
        text(
            "Your screen flashes: “Virus found! Ring this number in the next 60 seconds!” Who do "
            "you think would answer?"
        ),
        advice=("scams-6", "passwords-1", "privacy-3", "privacy-5"),
    ),
    situation(
        8,
        "video",
        text("The famous face"),
        text(
            "In a video, a star you like says that you have won a new console. You never entered "
            "a contest. Is it real?"
        ),
        advice=("scams-2", "passwords-4", "privacy-2", "responding-5"),
    ),
)
