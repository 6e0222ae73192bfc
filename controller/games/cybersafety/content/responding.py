"""First aid for when things go wrong: eight pieces of advice and two misconceptions."""

from controller.contract import text
from controller.games.cybersafety.content.card import advice, myth

RESPONDING = (
    advice(
        "responding",
        1,
        "camera",
        text("Snap the warning"),
        text(
            "If an odd warning or error appears, take a picture of it. It helps whoever fixes the "
            "problem."
        ),
    ),
    advice(
        "responding",
        2,
        "users",
        text("Warn your friends"),
        text("If your account was taken over, tell people not to trust the messages that it sent."),
    ),
    advice(
        "responding",
        3,
        "megaphone",
        text("Report what happened"),
        text(
            "Use the report button in the game or app. If it happened at school, tell a teacher "
            "too."
        ),
    ),
    advice(
        "responding",
        4,
        "wifi-off",
        text("Disconnect, then clean up"),
        text("If a device has a virus, turn off its Wi-Fi. Ask an adult to scan and update it."),
    ),
    advice(
        "responding",
        5,
        "hard-drive",
        text("Have a backup ready"),
        text(
            "Keep a copy of your photos and files somewhere separate. Then you can get them back."
        ),
    ),
    advice(
        "responding",
        6,
        "log-out",
        text("Lock the intruder out"),
        text(
            "From a safe device, change the password wherever you used it. Then sign out all "
            "other devices."
        ),
    ),
    advice(
        "responding",
        7,
        "landmark",
        text("Money at risk? Speak up fast"),
        text(
            "If you paid a scammer or gave card details, tell a parent or carer now. Their bank "
            "may stop the payment."
        ),
    ),
    advice(
        "responding",
        8,
        "heart-handshake",
        text("Keep the messages and tell an adult"),
        text(
            "Save the evidence, and show an adult you trust. It is not your fault, and telling is "
            "not snitching."
        ),
    ),
    myth(
        "responding",
        1,
        "banknote",
        text("“If I pay, they will leave me alone.”"),
        text(
            "They often ask for more. Do not pay. Keep the messages, block them and tell an "
            "adult. It is not your fault."
        ),
        fact=text("“If my account is stolen, I can often get it back.”"),
        fact_reason=text(
            "Most games and apps have a way to recover an account. Ask an adult to help you."
        ),
    ),
    myth(
        "responding",
        2,
        "volume-x",
        text("“If I say nothing, it will go away.”"),
        text(
            "Silence gives them more time. Tell an adult you trust, even if you feel embarrassed."
        ),
        fact=text("“A nasty message is worth keeping.”"),
        fact_reason=text(
            "It is evidence. Take a screenshot before you block the sender, and show an adult."
        ),
    ),
)
