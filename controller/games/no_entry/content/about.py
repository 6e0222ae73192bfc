"""How No-Entry and its options are offered."""

from controller.contract import About, OptionInfo, text

ABOUT = About(
    title=text("No-Entry"),
    tagline=text("One weak spot, one card. Attack it or defend it!"),
    icon="door-closed",
    colour="coral",
    mascot="no_entry/mascot",
    backdrop="no_entry/backdrop",
    players=text("2 players or teams"),
    minutes=15,
    how_to_play=(
        text("One side is the Attacker and one is the Defender. Each has its own cards."),
        text("Each round shows a vulnerability: a weak spot. Play one card that fits it."),
        text("A card fits if it has the same icon. In Think mode, only its words can tell you."),
        text("Right alone scores 2 points. If both sides are right, each scores 1."),
        text("The first side to the target wins. If you get there together: sudden death!"),
    ),
    house_rules=(
        text("Each side plays one card a round, and takes it back afterwards."),
        text("No card in time counts as wrong. Scores never fall."),
        text("In sudden death the scores freeze, and the host may declare a shared win."),
    ),
    credit=text(
        "No-Entry was made for the SECRIOUS Cybersecurity Cards (Heriot-Watt University and the "
        "Glasgow School of Art). The built-in deck is our own, and model-written."
    ),
    order=1,
)

OPTION_INFO = (
    OptionInfo(
        "cards",
        text("Cards"),
        values=(("table", text("Real cards, tapped on the reader")), ("phones", text("On phones"))),
    ),
    OptionInfo(
        "think",
        text("Think mode"),
        text("On phones, each side chooses from four cards by their words, with no icons."),
    ),
    OptionInfo("deck", text("Deck")),
    OptionInfo("target", text("Points to win"), text("20 points take about 19 rounds.")),
    OptionInfo("seconds", text("Seconds to answer"), text("0 means no countdown.")),
)
