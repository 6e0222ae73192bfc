"""The objectives, questions and teacher's script, all model-written."""

from controller.contract import text
from controller.contract.script import DARK_WEB, lesson_script
from controller.contract.teaching import RIGHT, Objective, TalkingPoint, Teaching, twins

_LAYERS = Objective(
    "layers",
    text("Layers"),
    text("Explain why defences come in layers, including updates and people."),
)
_DETECTING = Objective(
    "detecting", text("Block or detect"), text("Tell a defence that blocks from one that detects.")
)
_LAW = Objective(
    "law",
    text("The law"),
    text("Say what makes hacking a crime, and how to do security work legally."),
)

_QUESTIONS = (
    *twins(
        "reminder",
        _LAYERS,
        (
            text(
                "Your laptop has antivirus and works well. It asks to install a security update. "
                "What do you do?"
            ),
            (text("Skip it, as the antivirus protects you"), 1),
            (text("Skip it unless you want the new features"), 0),
            (text("Install it today, to fix known holes"), RIGHT),
        ),
        (
            text(
                "Your phone has a strong PIN, but has had no updates for a year. What is the risk?"
            ),
            (text("You only miss the newest features"), 0),
            (text("Known holes in it are still open"), RIGHT),
            (text("None, as the PIN keeps attackers out"), 1),
        ),
        misconceptions=(
            text("Updates only add features."),
            text("One good defence is enough."),
        ),
        reason=text(
            "Updates close holes that attackers already know about. Other defences do not repair "
            "those holes."
        ),
    ),
    *twins(
        "caller",
        _LAYERS,
        (
            text(
                "A caller pretends to be from IT and asks a teacher for their password. What would "
                "stop this attack?"
            ),
            (text("A longer password"), 1),
            (text("A better firewall for the school"), 0),
            (text("A rule to check who is calling"), RIGHT),
        ),
        (
            text(
                "A fake “moderator” asks the players in your club for their passwords. What would "
                "stop this attack?"
            ),
            (text("Teaching players to refuse and report it"), RIGHT),
            (text("Putting antivirus on every player’s device"), 0),
            (text("Adding symbols to every password"), 1),
        ),
        misconceptions=(
            text("Technology stops every trick."),
            text("A strong password is safe even when it is given away."),
        ),
        reason=text(
            "Tricking a person gets round firewalls and strong passwords. People who stop and "
            "check are a defence too."
        ),
    ),
    *twins(
        "which-defence",
        _DETECTING,
        (
            text(
                "You want to find out if someone else gets into your account. Which of these would "
                "tell you?"
            ),
            (text("A password of twenty letters"), 0),
            (text("An alert for each new login"), RIGHT),
            (text("A backup of your messages"), 1),
        ),
        (
            text(
                "Your school wants to know who opened the exam files last night. Which of these "
                "would tell it?"
            ),
            (text("Encryption that scrambles the files"), 1),
            (text("A firewall that blocks outsiders"), 0),
            (text("A log of the accounts that opened them"), RIGHT),
        ),
        misconceptions=(
            text("A lock also tells you about attacks."),
            text("Hiding or copying data tells you about attacks."),
        ),
        reason=text(
            "Locks and filters block an attack. Logs and alerts detect it, so that someone can act."
        ),
    ),
    *twins(
        "notice",
        _DETECTING,
        (
            text(
                "Your game shows an alert: “New login from another country.” It was not you. What "
                "does this mean?"
            ),
            (text("Someone got in, so you must act"), RIGHT),
            (text("The game has already thrown them out"), 0),
            (text("All is well if your items are still there"), 1),
        ),
        (
            text(
                "A log shows that a stranger got into your club’s website last night. What "
                "does this mean?"
            ),
            (text("The log has blocked them"), 0),
            (text("It is safe if the pages look the same"), 1),
            (text("They may still be able to get in"), RIGHT),
        ),
        misconceptions=(
            text("Detecting an attack stops it."),
            text("No visible damage means no attack."),
        ),
        reason=text(
            "An alert or a log only tells you what happened. Someone still has to act to stop it."
        ),
    ),
    *twins(
        "permission",
        _LAW,
        (
            text("A pupil finds a teacher’s password on a note. When may they use it to log in?"),
            (text("Only if the note was left in the open"), 1),
            (text("Only if the school gives permission"), RIGHT),
            (text("Only if they look and change nothing"), 0),
        ),
        (
            text("You want to test a club’s website by trying to break in. When is that allowed?"),
            (text("When its owner has agreed in writing"), RIGHT),
            (text("When its password is easy to guess"), 1),
            (text("When you take nothing"), 0),
        ),
        misconceptions=(
            text("It is only a crime if you do damage."),
            text("An easy way in counts as permission."),
        ),
        reason=text(
            "Going into an account or system without permission is a crime in most countries, even "
            "if you take nothing."
        ),
    ),
    *twins(
        "discovery",
        _LAW,
        (
            text(
                "By accident, you find a way to see other pupils’ marks on the school website. "
                "What do you do?"
            ),
            (text("Stop there and tell a teacher"), RIGHT),
            (text("Post how it works, so that it gets fixed"), 1),
            (text("Test what else you can open, to help the school"), 0),
        ),
        (
            text(
                "You notice a bug in a game that could open other players’ accounts. What do you "
                "do?"
            ),
            (text("Open just one account to prove it"), 0),
            (text("Report it privately to the game’s makers"), RIGHT),
            (text("Make a video that shows everyone how"), 1),
        ),
        misconceptions=(
            text("Meaning well makes hacking legal."),
            text("Telling everyone is the way to get a hole fixed."),
        ),
        reason=text(
            "Stop, and tell the owner privately. Security testers only go further with the owner’s "
            "written permission."
        ),
    ),
)

TEACHING = Teaching(
    ages=(13, 18),
    objectives=(_LAYERS, _DETECTING, _LAW),
    questions=_QUESTIONS,
    script=lesson_script(
        opening=text(
            "Today you take the thief’s side, to see what gets in the way. The game teaches no "
            "real hacking."
        ),
        practice=text(
            "Match a defence’s code with your cards to get past it. If you lack a card, make a "
            "deal."
        ),
        play=text(
            "Notice which defences stop you, and which get you caught. Bluffing ends with the game."
        ),
        talking_points=(
            TalkingPoint(
                text("Would you rather have the Firewall or the Logger?"),
                text("Both. One blocks an attack, and the other shows that it happened."),
            ),
            TalkingPoint(
                text("Is it all right to break in if you take nothing?"),
                text(
                    "No, it is still a crime. Security testers get the owner’s written permission "
                    "first."
                ),
            ),
            DARK_WEB,
        ),
        closing=text(
            "Choose one attack from the game, and name the defence that you will use against it."
        ),
    ),
)
