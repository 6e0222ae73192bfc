"""The model-written parts of the teacher's script that every game's lesson shares."""

from controller.contract.teaching import ScriptStep, TalkingPoint
from sentences import Text, text

_JOIN = text("Join with the code on the screen. Use a nickname, and never type a real password.")
_BEFORE = text(
    "Answer the questions on your own. If you are not sure, make your best guess. "
    "No other pupil will see your marks."
)
_WAITING = text("If you are waiting, try the “Scam or safe?” cards.")
_DEBRIEF = text(
    "Here is what we found hardest. Vote on your own, tell a partner why, then vote again."
)
_TELLING = TalkingPoint(
    text("Is telling an adult “snitching”?"),
    text("No. Telling gets help and protects other people. Being tricked is never your fault."),
)
_AFTER = text("Answer the new questions on your own. Read the reason after each one.")
_FINALE = text("Think of one adult you would tell if something went wrong. You can always ask me.")

DARK_WEB = TalkingPoint(
    text("Is there treasure on the real dark web?"),
    text("No. You would meet scams, harmful software and crime. There is nothing there to win."),
)


def lesson_script(
    *,
    opening: Text,
    practice: Text,
    play: Text,
    talking_points: tuple[TalkingPoint, ...],
    closing: Text,
) -> tuple[ScriptStep, ...]:
    """A script for 45 minutes, made of a game's own lines and the shared ones.

    The opening comes before the first questions, so it must answer none of them.
    """
    return (
        ScriptStep("join", 3, (opening, _JOIN)),
        ScriptStep("before", 4, (_BEFORE,)),
        ScriptStep("practice", 4, (practice,)),
        ScriptStep("play", 20, (play, _WAITING)),
        ScriptStep("debrief", 8, (_DEBRIEF,), (*talking_points, _TELLING)),
        ScriptStep("after", 4, (_AFTER,)),
        ScriptStep("finale", 2, (closing, _FINALE)),
    )
