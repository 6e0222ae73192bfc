"""The objectives, questions and teacher's script, all model-written."""

from controller.contract import text
from controller.contract.script import lesson_script
from controller.contract.teaching import RIGHT, Objective, TalkingPoint, Teaching, twins

_SCAMS = Objective("scams", text("Scams"), text("Spot a scam, and check a message another way."))
_PASSWORDS = Objective(
    "passwords", text("Passwords"), text("Make a strong password, and keep login codes secret.")
)
_RESPONDING = Objective(
    "responding", text("First aid"), text("Know what to do when something goes wrong.")
)
_PRIVACY = Objective("privacy", text("Privacy"), text("Decide what is safe to share."))

_QUESTIONS = (
    *twins(
        "warning",
        _SCAMS,
        (
            text(
                "A message says: “Your game account closes in one hour. Tap this link!” What do "
                "you do?"
            ),
            (text("Tap the link if it shows the game’s own logo"), 0),
            (text("Open the game yourself and check there"), RIGHT),
            (text("Reply and ask if it is true"), 1),
        ),
        (
            text(
                "An email says: “Pay now with this link, or lose your music account!” What do you "
                "do?"
            ),
            (text("Pay if the logo looks right"), 0),
            (text("Write back to ask if they really sent it"), 1),
            (text("Look at your account in the music app"), RIGHT),
        ),
        misconceptions=(
            text("A logo proves who sent a message."),
            text("The sender can tell you whether a message is real."),
        ),
        reason=text(
            "Scams try to rush you. Check in the real app, and not through the message: anyone can "
            "copy a logo."
        ),
    ),
    *twins(
        "padlock",
        _SCAMS,
        (
            text(
                "A shop sells very cheap trainers. There is a padlock beside its address. What "
                "does the padlock tell you?"
            ),
            (text("Outsiders cannot read what you send"), RIGHT),
            (text("The shop has been checked and is honest"), 0),
            (text("Its pages have no viruses"), 1),
        ),
        (
            text(
                "A site offers free game coins. Its address starts with “https”. What does that "
                "tell you?"
            ),
            (text("Its downloads have been checked for viruses"), 1),
            (text("What you send is scrambled on the way"), RIGHT),
            (text("The offer is real"), 0),
        ),
        misconceptions=(
            text("A padlock means that a site is honest."),
            text("A padlock means that a site has no viruses."),
        ),
        reason=text(
            "A padlock or “https” only means that the connection is private. Scam sites have them "
            "too."
        ),
    ),
    *twins(
        "choosing",
        _PASSWORDS,
        (
            text("You need a password for a new game. Which kind is hardest to guess?"),
            (text("“Password” with @ for a and 0 for o"), 0),
            (text("Your pet’s name and your birthday"), 1),
            (text("Four random words"), RIGHT),
        ),
        (
            text("Your school account needs a new password. Which is the best way to make one?"),
            (text("Join four words that have nothing in common"), RIGHT),
            (text("Join your team and the year you were born"), 1),
            (text("Write “school” with a $ at the start"), 0),
        ),
        misconceptions=(
            text("Symbols make a common word strong."),
            text("Personal facts are hard to guess."),
        ),
        reason=text(
            "Long and random is hardest to guess. Guessing programs try names, dates and swaps "
            "like @ for a first."
        ),
    ),
    *twins(
        "code",
        _PASSWORDS,
        (
            text(
                "You get a login code by text. A friend’s account writes: “That code is mine, send "
                "it!” What do you do?"
            ),
            (text("Send it, since you know them"), 0),
            (text("Keep the code to yourself"), RIGHT),
            (text("Send it, but keep your password secret"), 1),
        ),
        (
            text(
                "“Game Support” asks in chat for the code that just came to your phone. What do "
                "you do?"
            ),
            (text("Give it, as it only works once"), 1),
            (text("Give it if they have a staff badge"), 0),
            (text("Refuse, and report the chat"), RIGHT),
        ),
        misconceptions=(
            text("A friendly or official name can be trusted."),
            text("A code is harmless without the password."),
        ),
        reason=text(
            "A login code opens your account. Whoever asks for it may not be who they seem, so "
            "never pass it on."
        ),
    ),
    *twins(
        "messages",
        _RESPONDING,
        (
            text("A player keeps sending you nasty messages. What is the best plan?"),
            (text("Delete all the messages and try to forget them"), 0),
            (text("Send something nasty back so that they stop"), 1),
            (text("Take screenshots, block them and tell an adult"), RIGHT),
        ),
        (
            text(
                "A stranger writes: “Pay me, or I will wreck your game account.” What is the best "
                "plan?"
            ),
            (text("Save the message and show an adult"), RIGHT),
            (text("Pay once, so that they leave you alone"), 1),
            (text("Delete the chat before anyone sees it"), 0),
        ),
        misconceptions=(
            text("Deleting messages solves the problem."),
            text("Answering back or giving in makes it stop."),
        ),
        reason=text(
            "Save the evidence first, then block and tell an adult. It is not your fault, and you "
            "need not fix it alone."
        ),
    ),
    *twins(
        "mistake",
        _RESPONDING,
        (
            text(
                "You typed your password into a page. Now you see that the page was fake. What do "
                "you do?"
            ),
            (text("Close the page and clear your history"), 1),
            (text("Wait to see if anything strange happens"), 0),
            (text("Change the password on the real site"), RIGHT),
        ),
        (
            text(
                "You gave your game password to a “free skins” site, and no skins came. What do "
                "you do?"
            ),
            (text("Nothing, as long as you can still log in"), 0),
            (text("Change the password, then tell an adult"), RIGHT),
            (text("Close the site and restart your device"), 1),
        ),
        misconceptions=(
            text("If nothing has happened yet, all is well."),
            text("Closing the page takes back what you typed."),
        ),
        reason=text(
            "Act at once: a new password can lock the thief out. Anyone can be tricked, and an "
            "adult can help."
        ),
    ),
    *twins(
        "post",
        _PRIVACY,
        (
            text(
                "You post a silly video for friends only. An hour later you delete it. Who could "
                "have it now?"
            ),
            (text("Nobody, because you deleted it"), 0),
            (text("Anyone who made or got a copy"), RIGHT),
            (text("Only the friends who watched it"), 1),
        ),
        (
            text(
                "You send your class chat a joke that disappears after ten seconds. Who could see "
                "it next week?"
            ),
            (text("Nobody, because it has disappeared"), 0),
            (text("Only the people in the class chat"), 1),
            (text("Anyone, if someone took a screenshot"), RIGHT),
        ),
        misconceptions=(
            text("Deleting a post removes every copy."),
            text("What you share with friends stays with them."),
        ),
        reason=text(
            "Anyone who sees a post can copy it and pass it on. Deleting yours does not delete "
            "theirs."
        ),
    ),
    *twins(
        "sharing",
        _PRIVACY,
        (
            text("Your profile is public. Which picture gives away the least about you?"),
            (text("Your drawing of a dragon"), RIGHT),
            (text("You in your school uniform"), 0),
            (text("The view from your bedroom window"), 1),
        ),
        (
            text(
                "You are chatting in a public game. Which message gives away the least about you?"
            ),
            (text("“I swim at Hill Pool on Mondays at five.”"), 1),
            (text("“My favourite food is cheese pizza.”"), RIGHT),
            (text("“I live next to the town library.”"), 0),
        ),
        misconceptions=(
            text("Only a written address shows where you are."),
            text("Small details cannot be put together."),
        ),
        reason=text(
            "Small clues, such as a uniform or a regular time and place, show strangers where to "
            "find you."
        ),
    ),
)

TEACHING = Teaching(
    ages=(10, 18),
    objectives=(_SCAMS, _PASSWORDS, _RESPONDING, _PRIVACY),
    questions=_QUESTIONS,
    script=lesson_script(
        opening=text(
            "Some online safety advice is good, and some is a myth. Today we find out which is "
            "which."
        ),
        practice=text(
            "Play a higher card of the same kind, or match the number. The first to play every "
            "card wins."
        ),
        play=text(
            "Read each card aloud. Tell stories without names, and never say a real password."
        ),
        talking_points=(
            TalkingPoint(
                text("Which myth did you believe before today?"),
                text(
                    "A common one is that a padlock means an honest site. Scam sites have padlocks "
                    "too."
                ),
            ),
            TalkingPoint(
                text("What do you do about a nasty message?"),
                text("Keep it as evidence, block the sender and tell an adult."),
            ),
        ),
        closing=text("Choose one piece of advice to teach someone at home."),
    ),
)
