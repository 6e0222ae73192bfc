"""The objectives, questions and teacher's script, all model-written."""

from controller.contract import text
from controller.contract.script import lesson_script
from controller.contract.teaching import RIGHT, Objective, TalkingPoint, Teaching, twins
from controller.games.no_entry.content.card import DeckCard, Kind
from controller.games.no_entry.content.icons import (
    BACKUP,
    DEVICE,
    DOWNLOAD,
    MESSAGE,
    PASSWORD,
    SHARING,
    UPDATE,
    WIFI,
)

_WEAK_SPOTS = Objective(
    "weak-spots", text("Weak spots"), text("Tell a weak spot from an attack and a defence.")
)
_ACCOUNTS = Objective(
    "accounts", text("Accounts"), text("Choose the defence that protects an account.")
)
_DEVICES = Objective(
    "devices", text("Devices"), text("Choose the defence that protects a device and its files.")
)

_QUESTIONS = (
    *twins(
        "story",
        _WEAK_SPOTS,
        (
            text(
                "Your tablet has no screen lock. Someone picks it up and reads your chats. Your "
                "secrets get out. What was the weak spot?"
            ),
            (text("Your secrets got out"), 1),
            (text("Someone read your chats"), 0),
            (text("The tablet had no screen lock"), RIGHT),
        ),
        (
            text(
                "Your password is 1234. Someone guesses it and logs in. You lose your game coins. "
                "What was the weak spot?"
            ),
            (text("You lost your game coins"), 1),
            (text("The password was 1234"), RIGHT),
            (text("Someone guessed the password"), 0),
        ),
        misconceptions=(
            text("The attack is the weak spot."),
            text("The harm is the weak spot."),
        ),
        reason=text(
            "A weak spot is the gap that was there first. The attack uses the gap, and a defence "
            "closes it."
        ),
    ),
    *twins(
        "three-things",
        _WEAK_SPOTS,
        (
            text("Three things happen to your email account. Which one is an attack?"),
            (text("A stranger sends you a fake login page"), RIGHT),
            (text("It locks after you mistype your password"), 1),
            (text("You leave it logged in at the library"), 0),
        ),
        (
            text("Three things happen to your game account. Which one is an attack?"),
            (text("It asks for a code on a new device"), 1),
            (text("A player tries to guess your password"), RIGHT),
            (text("You use your birthday as the password"), 0),
        ),
        misconceptions=(
            text("A weak spot is an attack."),
            text("A security check is an attack."),
        ),
        reason=text(
            "An attack is something that a person does to cause harm. A weak spot only makes it "
            "easier."
        ),
    ),
    *twins(
        "leak",
        _ACCOUNTS,
        (
            text(
                "You use one password for a game and for your email. The game’s passwords are "
                "stolen. What do you do?"
            ),
            (text("Add a 1 to the end of both passwords"), 1),
            (text("Change the game’s password, and keep the email’s"), 0),
            (text("Give each account a different new password"), RIGHT),
        ),
        (
            text(
                "A music app says that your password was stolen. You use it for school too. What "
                "do you do?"
            ),
            (text("Make two new passwords that are not alike"), RIGHT),
            (text("Change it in the music app only"), 0),
            (text("Keep it for both, but start it with a capital letter"), 1),
        ),
        misconceptions=(
            text("A leak harms only the site that leaked."),
            text("A small change makes a new password."),
        ),
        reason=text(
            "Thieves try a stolen password, and small changes to it, on other sites. Give each "
            "account its own."
        ),
    ),
    *twins(
        "login",
        _ACCOUNTS,
        (
            text(
                "Someone secretly watches you type your password. What could still stop them "
                "logging in from their home?"
            ),
            (text("A login code sent to your phone"), RIGHT),
            (text("Having lots of symbols in that password"), 0),
            (text("Antivirus on your laptop"), 1),
        ),
        (
            text(
                "You type your password into a fake page without noticing. What could still keep "
                "the thief out?"
            ),
            (text("The password being very long"), 0),
            (text("A virus scan every day"), 1),
            (text("Two-step verification"), RIGHT),
        ),
        misconceptions=(
            text("A strong password is safe even when it is stolen."),
            text("Antivirus stops every kind of attack."),
        ),
        reason=text(
            "Two-step verification asks for a second proof, such as a code. Then a stolen password "
            "is not enough."
        ),
    ),
    *twins(
        "files",
        _DEVICES,
        (
            text("Your project is on one laptop. What would save your work if the laptop broke?"),
            (text("A copy in another folder on the laptop"), 0),
            (text("A copy in your school’s online storage"), RIGHT),
            (text("A strong password on the laptop"), 1),
        ),
        (
            text(
                "All your photos are on your phone. How could you still have them if it was stolen?"
            ),
            (text("Lock the phone with a long PIN"), 1),
            (text("Copy them to a second album on the phone"), 0),
            (text("Copy them to a computer at home"), RIGHT),
        ),
        misconceptions=(
            text("A copy on the same device is a backup."),
            text("A password keeps files from being lost."),
        ),
        reason=text(
            "A backup must be in a separate place. A copy on the same device is lost with it."
        ),
    ),
    *twins(
        "download",
        _DEVICES,
        (
            text("A video links to a free cheat program for your favourite game. What is safest?"),
            (text("Install it if the comments say that it works"), 1),
            (text("Play without it"), RIGHT),
            (text("Turn on antivirus, then install it"), 0),
        ),
        (
            text("A site that you do not know offers an expensive game for free. What is safest?"),
            (text("Only get the game from the official shop"), RIGHT),
            (text("Download it if it has five stars"), 1),
            (text("Scan the file for viruses, then play"), 0),
        ),
        misconceptions=(
            text("Antivirus catches everything."),
            text("Good comments prove that a download is safe."),
        ),
        reason=text(
            "Free cheats and copied games often hide harmful software. Antivirus can miss it, and "
            "comments can be fake."
        ),
    ),
)


def objective_of(vulnerability: DeckCard, kind: Kind) -> Objective:
    """What a round of Think mode asks of the side that holds this kind of card."""
    if kind == "defence" and vulnerability.keys[0] in (PASSWORD, MESSAGE, SHARING):
        return _ACCOUNTS
    if kind == "defence" and vulnerability.keys[0] in (UPDATE, DOWNLOAD, WIFI, DEVICE, BACKUP):
        return _DEVICES
    return _WEAK_SPOTS


TEACHING = Teaching(
    ages=(10, 16),
    objectives=(_WEAK_SPOTS, _ACCOUNTS, _DEVICES),
    questions=_QUESTIONS,
    script=lesson_script(
        opening=text(
            "A thief, an open window and a lock: today we look for the same three things online."
        ),
        practice=text(
            "Read the weak spot. Attackers, which attack would use it? Defenders, what would stop "
            "that? Read each card before you choose."
        ),
        play=text(
            "After each round, read why a card was right. Using someone else’s account without "
            "permission can be a crime."
        ),
        talking_points=(
            TalkingPoint(
                text("Which one defence stops every attack?"),
                text("None. Each one fits some weak spots, so we need several."),
            ),
            TalkingPoint(
                text("Whose job is harder, the attacker’s or the defender’s?"),
                text("An attacker needs only one way in. But a few good habits close most ways."),
            ),
        ),
        closing=text("Choose one weak spot of your own to fix this week."),
    ),
)
