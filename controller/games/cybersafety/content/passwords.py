"""Looking after passwords: eight pieces of advice and two misconceptions."""

from controller.contract import text
from controller.games.cybersafety.content.card import advice, myth

PASSWORDS = (
    advice(
        "passwords",
        1,
        "paw-print",
        text("Leave out names and birthdays"),
        text(
            "Your pet, your team and your birthday are easy to find out, so they are easy to guess."
        ),
    ),
    advice(
        "passwords",
        2,
        "router",
        text("Change the one in the box"),
        text("If a new toy, camera or gadget comes with a password like “admin”, set your own."),
    ),
    advice(
        "passwords",
        3,
        "user-lock",
        text("Never lend your password"),
        text(
            "Not to a player in a game, and not to a best friend. A parent or carer may keep it "
            "safe for you."
        ),
    ),
    advice(
        "passwords",
        4,
        "dices",
        text("Join three random words"),
        text(
            "Three words that have nothing to do with you or each other make a long password that "
            "you can remember."
        ),
    ),
    advice(
        "passwords",
        5,
        "mail",
        text("Give your email its own"),
        text(
            "Whoever gets into your email can reset your other passwords. Use its password "
            "nowhere else."
        ),
    ),
    advice(
        "passwords",
        6,
        "vault",
        text("Use a password manager"),
        text(
            "It makes a different strong password for every account, and remembers them all for "
            "you."
        ),
    ),
    advice(
        "passwords",
        7,
        "smartphone",
        text("Turn on two-step sign-in"),
        text(
            "With a second check, such as a code from your phone, a stolen password is not enough "
            "to get in."
        ),
    ),
    advice(
        "passwords",
        8,
        "key-round",
        text("Choose a passkey if you can"),
        text(
            "You sign in the way you unlock your phone. There is no password for a fake website "
            "to steal."
        ),
    ),
    myth(
        "passwords",
        1,
        "copy",
        text("“One strong password will do for everything.”"),
        text(
            "When one website leaks it, criminals try it on all the others. Each account needs "
            "its own."
        ),
        fact=text("“Three random words make a strong password.”"),
        fact_reason=text("They make a long password, and a long, random one is hard to guess."),
    ),
    myth(
        "passwords",
        2,
        "replace",
        text("“Swapping letters for numbers makes it safe.”"),
        text(
            "Guessing programs know tricks like “P4ssw0rd”. Being long and random matters far more."
        ),
        fact=text("“It is fine for my parent or carer to know my password.”"),
        fact_reason=text(
            "They can keep it safe and help if you are locked out. Friends should not have it."
        ),
    ),
)
