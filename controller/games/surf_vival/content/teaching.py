"""The objectives, questions and teacher's script, all model-written."""

from controller.contract import text
from controller.contract.script import DARK_WEB, lesson_script
from controller.contract.teaching import RIGHT, Objective, TalkingPoint, Teaching, twins

_BAIT = Objective("bait", text("Bait"), text("Explain why a friendly message may be bait."))
_PROTECTION = Objective(
    "protection", text("Protection"), text("Protect personal details before anything goes wrong.")
)
_EVIDENCE = Objective(
    "evidence", text("Evidence"), text("Tell suspicion from proof, and speak up.")
)

_QUESTIONS = (
    *twins(
        "tip",
        _BAIT,
        (
            text(
                "A player has been kind to you all week. Now they send a link to free coins. How "
                "can you tell if it is real?"
            ),
            (text("Look for the offer in the game’s own news"), RIGHT),
            (text("Ask them for a screenshot of their coins"), 1),
            (text("Think about how kind they have been to you"), 0),
        ),
        (
            text(
                "Someone in a fan chat always helps you. Now they send a link to free tickets. How "
                "can you tell if it is real?"
            ),
            (text("Ask them for a photo of the tickets"), 1),
            (text("Check the band’s official site"), RIGHT),
            (text("See if their other tips were good"), 0),
        ),
        misconceptions=(
            text("Someone who is friendly can be trusted."),
            text("The sender’s own proof can be trusted."),
        ),
        reason=text(
            "Being friendly costs a scammer nothing. Check an offer somewhere that the sender does "
            "not control."
        ),
    ),
    *twins(
        "friend",
        _BAIT,
        (
            text(
                "Your best friend’s account sends: “Is this you in this video? Log in to see!” "
                "What do you do?"
            ),
            (text("Phone your friend and ask about it"), RIGHT),
            (text("Log in, since it is from your best friend"), 0),
            (text("Reply “Is that really you?” and log in if they say yes"), 1),
        ),
        (
            text(
                "Your cousin’s account asks you to buy a gift card and send its code. What do you "
                "do?"
            ),
            (text("Send it, because you trust your family"), 0),
            (text("Send it if they promise in the chat that it is them"), 1),
            (text("Ask your cousin face to face before you buy"), RIGHT),
        ),
        misconceptions=(
            text("A friend’s account is always the friend."),
            text("Asking in the same chat is a check."),
        ),
        reason=text(
            "Accounts get stolen, and the thief can answer in the same chat. Ask your friend "
            "another way."
        ),
    ),
    *twins(
        "timing",
        _PROTECTION,
        (
            text(
                "Your new game account offers two-step verification. When is the best time to turn "
                "it on?"
            ),
            (text("When you have rare items to steal"), 1),
            (text("When someone has broken in"), 0),
            (text("Today, before you start playing"), RIGHT),
        ),
        (
            text("You get your first phone. When is the best time to set a screen lock?"),
            (text("As soon as you get it"), RIGHT),
            (text("After someone has looked through it"), 0),
            (text("When you are old enough for a bank app"), 1),
        ),
        misconceptions=(
            text("Protection can wait until something goes wrong."),
            text("Nobody attacks ordinary people."),
        ),
        reason=text(
            "Scams go to everybody, and stolen details cannot be taken back. Protection works only "
            "if it is there first."
        ),
    ),
    *twins(
        "quiz",
        _PROTECTION,
        (
            text(
                "A fun quiz asks for your birthday, your street and your pet’s name. What do you "
                "do?"
            ),
            (text("Answer, as it does not want a password"), 0),
            (text("Answer if it says “100% private”"), 1),
            (text("Leave the quiz without answering"), RIGHT),
        ),
        (
            text(
                "A free wallpaper site wants your full name, school and phone number. What do you "
                "do?"
            ),
            (text("Fill it in if it promises not to share them"), 1),
            (text("Find a wallpaper somewhere else"), RIGHT),
            (text("Fill it in, as none of it is a password"), 0),
        ),
        misconceptions=(
            text("Only passwords are worth stealing."),
            text("A promise on a page keeps details safe."),
        ),
        reason=text(
            "Thieves put small facts together to guess passwords or pretend to be you. Give only "
            "what is really needed."
        ),
    ),
    *twins(
        "blame",
        _EVIDENCE,
        (
            text(
                "A rude post comes from a classmate’s account. Everyone blames them. What do you "
                "know for sure?"
            ),
            (text("The classmate wrote it"), 0),
            (text("Someone used that account to post it"), RIGHT),
            (text("The class is right, since so many agree"), 1),
        ),
        (
            text(
                "Your team’s game world is wrecked. The log shows your friend’s username, and the "
                "team blames them. What is certain?"
            ),
            (text("Their account was used"), RIGHT),
            (text("Your friend wrecked the world"), 0),
            (text("The team cannot all be wrong"), 1),
        ),
        misconceptions=(
            text("An account’s name proves who used it."),
            text("If most people agree, it is true."),
        ),
        reason=text(
            "A name on an account, or what most people think, is not proof. Save what you saw and "
            "let an adult look into it."
        ),
    ),
    *twins(
        "afterwards",
        _EVIDENCE,
        (
            text(
                "A link in your class chat stole your game items. Others have not tapped it yet. "
                "What helps most?"
            ),
            (text("Try to hack whoever sent it"), 1),
            (text("Warn the class and tell an adult"), RIGHT),
            (text("Leave the chat quietly, so that nobody laughs"), 0),
        ),
        (
            text(
                "A player cheated your friend in a trade. Your friend feels silly. What helps most?"
            ),
            (text("Agree to keep it a secret"), 0),
            (text("Help them trick the player in return"), 1),
            (text("Help them report it and tell an adult"), RIGHT),
        ),
        misconceptions=(
            text("Being tricked is something to hide."),
            text("Getting your own back puts things right."),
        ),
        reason=text(
            "Scams work best when people keep quiet. Telling gets help and protects others. It is "
            "not snitching."
        ),
    ),
)

TEACHING = Teaching(
    ages=(10, 16),
    objectives=(_BAIT, _PROTECTION, _EVIDENCE),
    questions=_QUESTIONS,
    script=lesson_script(
        opening=text(
            "Today you hunt for treasure, and some of you are secret hackers. Roles are random, "
            "and bluffing ends with the game."
        ),
        practice=text(
            "Look at your role in secret. Citizens find treasure and buy security. Hackers hide "
            "traps."
        ),
        play=text("Shop during other people’s turns. In a trial, say what you saw, and be kind."),
        talking_points=(
            TalkingPoint(
                text("How did a false tip look beside a true one?"),
                text("Exactly the same. So check an offer another way, or ask an adult."),
            ),
            TalkingPoint(
                text("Did you buy security before you were robbed, or after?"),
                text("Before is better. Stolen details never came back."),
            ),
            DARK_WEB,
        ),
        closing=text("The roles are over now. Choose one check to make before you follow a link."),
    ),
)
