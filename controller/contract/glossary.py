"""Words that explain themselves when a pupil taps them. The meanings are model-written."""

from typing import NamedTuple

from sentences import Text, ptext, text


class Term(NamedTuple):
    """`word` is the plain form, or several forms with commas between. `meaning` is a sentence."""

    word: Text
    meaning: Text


COMMON_TERMS = (
    Term(
        ptext("glossary", "antivirus"),
        text("A program that looks for harmful software on a device and removes it."),
    ),
    Term(
        ptext("glossary", "botnet"),
        text("Many infected devices that one attacker controls from far away."),
    ),
    Term(
        ptext("glossary", "dark web"),
        text("Hidden websites that can only be reached with a special browser."),
    ),
    Term(
        ptext("glossary", "encryption"),
        text("Scrambling information so that only somebody with the key can read it."),
    ),
    Term(
        ptext("glossary", "firewall"),
        text(
            "A guard that checks what goes in and out of a network, and blocks what is not allowed."
        ),
    ),
    Term(
        ptext("glossary", "honeypot"),
        text("A fake computer, put there to attract attackers and catch them."),
    ),
    Term(
        ptext("glossary", "keylogger"),
        text("A hidden program that records every key that you press."),
    ),
    Term(
        ptext("glossary", "malware"),
        text("Any software that is made to harm a device or the person who uses it."),
    ),
    Term(
        ptext("glossary", "phishing"),
        text(
            "A message that pretends to be from somebody you trust, to trick you into "
            "clicking or telling a secret."
        ),
    ),
    Term(
        ptext("glossary", "ransomware"),
        text("Software that locks your files and demands money to unlock them."),
    ),
    Term(
        ptext("glossary", "server"),
        text("A computer that stores things and sends them to other computers."),
    ),
    Term(
        ptext("glossary", "spyware"),
        text("Software that secretly watches what you do and tells somebody else."),
    ),
    Term(
        ptext("glossary", "trojan"),
        text("Harmful software that is disguised as something useful or fun."),
    ),
    Term(
        ptext("glossary", "two-factor"),
        text("Signing in with two proofs, such as a password and a code on your phone."),
    ),
    Term(
        ptext("glossary", "VPN"),
        text("A private, scrambled tunnel for your data across a network that you do not trust."),
    ),
    Term(
        ptext("glossary", "vulnerability"),
        text("A weak spot that an attacker could use to get in."),
    ),
)
