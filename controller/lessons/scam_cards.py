"""Model-written "Scam or safe?" cards, for pupils who are waiting.

The brands are invented, and every address ends in `.example`, which no real site can have.
"""

from typing import Literal

from controller.contract import Frozen, Text, text, verbatim


class ScamCard(Frozen, frozen=True):
    """A mock message or page. `scam` and `clues` are shown only after the answer.

    `situation` is what the pupil knows already. `address` is an email's or a page's own, and
    `link` is where a message leads, which is shown as words and cannot be followed.
    """

    id: str
    kind: Literal["text", "chat", "email", "page"]
    situation: Text
    sender: Text
    lines: tuple[Text, ...]
    scam: bool
    clues: tuple[Text, ...]
    address: str = ""
    link: str = ""


_GAME = verbatim("Zorbleby")
_PLAYING = text("You play Zorbleby. Its site is zorbleby.example.")
_UNKNOWN = text("Unknown number")
_RUSH = text("It tries to rush you.")
_ASKS_NOTHING = text("It asks for no money, password or code.")
_EXPECTED = text("You were expecting it.")

SCAM_CARDS = (
    ScamCard(
        "coins", "chat", _PLAYING, verbatim("CoinKing_77"),
        (text("Get 10,000 free coins! Log in here. Only 5 minutes left!"),),
        link="zorbleby-coins.example",
        scam=True,
        clues=(text("The link is not the game’s own address."), _RUSH),
    ),
    ScamCard(
        "library", "email", text("You borrowed a book from the school library."),
        text("School library"),
        (text("Your book is due on Friday. Please bring it to the library desk."),),
        address="library@school.example",
        scam=False,
        clues=(_EXPECTED, _ASKS_NOTHING),
    ),
    ScamCard(
        "reset", "email",
        text("You have just tapped “Forgot password” on zorbleby.example."), _GAME,
        (text("Here is the link that you asked for. Use it to choose a new password."),),
        address="help@zorbleby.example", link="zorbleby.example/reset",
        scam=False,
        clues=(text("You asked for it a moment ago."), text("The address is exactly right.")),
    ),
    ScamCard(
        "parcel", "text", text("You have not ordered anything."), _UNKNOWN,
        (text("We could not deliver your parcel. Pay a small fee today, or we will return it."),),
        link="parcelwick-fees.example",
        scam=True,
        clues=(text("A small fee is a trick to get bank card details."), _RUSH),
    ),
    ScamCard(
        "sign-in", "page", _PLAYING, _GAME,
        (text("Welcome back!"), text("Enter your username and password.")),
        address="https://zorb1eby.example/login",
        scam=True,
        clues=(
            text("The address has the number 1 in place of a letter."),
            text("Fake pages can have “https” too."),
        ),
    ),
    ScamCard(
        "training", "chat", text("This is your football team’s usual chat."), text("Coach"),
        (text("As I said yesterday, training starts at five today. Bring water!"),),
        scam=False,
        clues=(_EXPECTED, _ASKS_NOTHING),
    ),
    ScamCard(
        "favour", "chat", text("A login code has just come to your phone."),
        text("Your best friend"),
        (text("Oops, I sent my code to your number."), text("Can you tell me it? Quick!")),
        scam=True,
        clues=(
            text("The code opens your account, not theirs."),
            text("A friend’s account can be stolen."),
        ),
    ),
    ScamCard(
        "video", "page", text("This appears while you are watching a video."),
        verbatim("Scanmunch"),
        (text("Your phone has 13 viruses!"), text("Install our cleaner now, or lose your photos.")),
        address="https://scanmunch.example",
        scam=True,
        clues=(text("A web page cannot scan your phone."), _RUSH),
    ),
    ScamCard(
        "code", "text", text("You are logging in to Zorbleby, and it asks for a code."), _GAME,
        (text("Your code is 482 913. Never share it with anyone."),),
        scam=False,
        clues=(_EXPECTED, text("It does not ask you to send the code to anyone.")),
    ),
    ScamCard(
        "prize", "email", text("You have not entered any competitions."), verbatim("Prizewick"),
        (text("You have won a games console!"), text("Just pay the postage with a bank card.")),
        address="winners@prizewick.example", link="prizewick.example/claim",
        scam=True,
        clues=(
            text("You cannot win a competition that you did not enter."),
            text("A small fee is a trick to get bank card details."),
        ),
    ),
    ScamCard(
        "homework", "page", text("You open your usual bookmark for school.example."),
        text("School homework"),
        (text("Welcome back!"), text("Enter your username and password.")),
        address="https://school.example/homework",
        scam=False,
        clues=(text("You went there yourself."), text("The address is exactly right.")),
    ),
    ScamCard(
        "new-number", "text", text("This arrives while you are at school."), _UNKNOWN,
        (
            text("Hi, it’s Mum. This is my new number."),
            text("Send me a photo of the bank card. Don’t call, I can’t talk."),
        ),
        scam=True,
        clues=(
            text("Anyone can say that they are your mum."),
            text("It tries to stop you checking. Call the number that you know."),
        ),
    ),
    ScamCard(
        "account", "email", _PLAYING, _GAME,
        (text("We noticed a problem with your account. Please log in to confirm your details."),),
        address="help@zorbleby.account-check.example", link="zorbleby.account-check.example",
        scam=True,
        clues=(
            text("Read the end of the address. This site is account-check.example."),
            text("Scams can be polite and well written."),
        ),
    ),
    ScamCard(
        "tablet", "email", text("You have just logged in to zorbleby.example on a new tablet."),
        _GAME,
        (
            text("There was a new login on a tablet."),
            text("If it was not you, open the game and change your password."),
        ),
        address="help@zorbleby.example",
        scam=False,
        clues=(_EXPECTED, text("It sends you to the game itself, with no link.")),
    ),
    ScamCard(
        "trade", "chat", text("You have a rare sword in a game."), verbatim("TrustyTrader"),
        (text("I know how to copy items. Give me your sword and I will give you two back."),),
        scam=True,
        clues=(text("It is too good to be true."), text("You have to give something first.")),
    ),
    ScamCard(
        "update", "page", text("You open your phone’s official app store."), _GAME,
        (text("An update is ready. It fixes a security problem."),),
        scam=False,
        clues=(text("You went there yourself."), _ASKS_NOTHING),
    ),
)  # fmt: skip
