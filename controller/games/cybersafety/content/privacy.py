"""Staying private: eight pieces of advice and two misconceptions."""

from controller.contract import text
from controller.games.cybersafety.content.card import advice, myth

PRIVACY = (
    advice(
        "privacy",
        1,
        "cookie",
        text("Say no to extra cookies"),
        text(
            "When a website asks, refuse the cookies that it does not need. Fewer companies will "
            "follow you around."
        ),
    ),
    advice(
        "privacy",
        2,
        "monitor",
        text("Sign out of shared computers"),
        text(
            "At school or the library, never save your password, and sign out before you walk away."
        ),
    ),
    advice(
        "privacy",
        3,
        "image",
        text("Ask before you post a photo"),
        text(
            "Check with the people in it. Look for badges, door numbers and letters in the "
            "background."
        ),
    ),
    advice(
        "privacy",
        4,
        "toggle-left",
        text("Check what apps can use"),
        text(
            "A torch does not need your contacts. Turn off the permissions that an app can do "
            "without."
        ),
    ),
    advice(
        "privacy",
        5,
        "map-pin-off",
        text("Keep your location private"),
        text(
            "Share where you are only with people you trust. Post the holiday photos when you are "
            "home."
        ),
    ),
    advice(
        "privacy",
        6,
        "lock-keyhole",
        text("Lock your screen"),
        text(
            "A PIN, your fingerprint or your face keeps your messages private if your phone is "
            "lost."
        ),
    ),
    advice(
        "privacy",
        7,
        "settings",
        text("Choose who sees your posts"),
        text(
            "Make your accounts private, and accept only people you know in real life. A friend "
            "from a game is still a stranger."
        ),
    ),
    advice(
        "privacy",
        8,
        "eye-off",
        text("Share less to begin with"),
        text(
            "Before you give your address, birthday or photo, ask who needs it. What you never "
            "share cannot leak."
        ),
    ),
    myth(
        "privacy",
        1,
        "glasses",
        text("“Private browsing makes me invisible.”"),
        text(
            "It mainly stops that device from keeping your history. Websites and the network can "
            "still see your visits."
        ),
        fact=text("“A photo can tell a stranger where I go to school.”"),
        fact_reason=text(
            "A badge, a uniform or a street sign is enough. Check the whole picture before you "
            "post."
        ),
    ),
    myth(
        "privacy",
        2,
        "trash-2",
        text("“If I delete it, it is gone.”"),
        text(
            "Anyone who saw it could have kept a copy, even of a message that disappears. Think "
            "before you send."
        ),
        fact=text("“A free game can make money from facts about me.”"),
        fact_reason=text(
            "Many free apps collect what you do, to sell adverts. Give them only what they need."
        ),
    ),
)
