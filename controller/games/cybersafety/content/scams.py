"""Spotting scams: eight pieces of advice and two misconceptions."""

from controller.contract import text
from controller.games.cybersafety.content.card import advice, myth

SCAMS = (
    advice(
        "scams",
        1,
        "search",
        text("Look at the address"),
        text(
            "Check the sender and the link for odd spellings. A tidy message can still be a fake."
        ),
    ),
    advice(
        "scams",
        2,
        "gift",
        text("Doubt a big prize"),
        text(
            "You cannot win a contest that you never entered. If it seems too good to be true, it "
            "probably is."
        ),
    ),
    advice(
        "scams",
        3,
        "flag",
        text("Save, report, block"),
        text(
            "Take a screenshot of a scam message first. Then use the report button, and block the "
            "sender."
        ),
    ),
    advice(
        "scams",
        4,
        "paperclip",
        text("Leave surprise links alone"),
        text(
            "If you did not expect a link or an attachment, do not open it, even from a name that "
            "you know."
        ),
    ),
    advice(
        "scams",
        5,
        "credit-card",
        text("Notice how they want paying"),
        text("Someone who wants gift card codes, or your game items first, is out to cheat you."),
    ),
    advice(
        "scams",
        6,
        "hourglass",
        text("Take your time"),
        text(
            "Scammers rush you so that you cannot think. Stop, and talk it over with someone you "
            "trust."
        ),
    ),
    advice(
        "scams",
        7,
        "message-square-lock",
        text("Keep your codes to yourself"),
        text(
            "Never share a PIN, a password or a sign-in code in a chat, even with “support” or a "
            "friend."
        ),
    ),
    advice(
        "scams",
        8,
        "phone-outgoing",
        text("Check it your own way"),
        text(
            "Close the message. Then use an app, website or number that you already know is real."
        ),
    ),
    myth(
        "scams",
        1,
        "lock",
        text("“A padlock means the site is honest.”"),
        text(
            "The padlock means only that the connection is private. Fake websites have padlocks "
            "too."
        ),
        fact=text("“A message with perfect spelling can be a scam.”"),
        fact_reason=text("Scammers can copy a real message word for word. Check in the real app."),
    ),
    myth(
        "scams",
        2,
        "phone-incoming",
        text("“If it shows my friend’s name, it is from my friend.”"),
        text(
            "Accounts get stolen, and names and even voices can be faked. Ask your friend another "
            "way."
        ),
        fact=text("“A computer can copy the voice of someone I know.”"),
        fact_reason=text(
            "A short recording can be enough. If a call seems odd, ring back on a number that you "
            "know."
        ),
    ),
)
