"""How CyberSafety and its options are offered."""

from collections.abc import Mapping

from controller.contract import About, OptionInfo, OptionValue, text

ABOUT = About(
    title=text("CyberSafety"),
    tagline=text("Race to empty your hand. Every card is a tip worth keeping."),
    icon="layers",
    colour="sky",
    mascot="cybersafety/mascot",
    backdrop="cybersafety/backdrop",
    players=text("2 to 6 players"),
    minutes=20,
    how_to_play=(
        text("You start with 7 cards. Read each tip as you play it. Play them all first to win."),
        text("Go higher in the same category, or play the same number from another."),
        text("You may play a rising run in one category, or a set of the number on top."),
        text("Stuck? Play a change card, say what you would do, and choose any category."),
        text("Still stuck? Draw 2 and play that category’s myth card (–). Or just draw 2."),
    ),
    house_rules=(
        text("A run may have gaps. A turn is a run or a set, never both."),
        text("After a change card, a myth card or a draw, any number of the category fits."),
        text("Every myth card costs 2 cards, drawn first, so it cannot win the game."),
        text("When the bell rings, finish the round. Then the fewest cards decide."),
    ),
    credit=text(
        "The game comes from the CyberSafety project at Munster Technological University. "
        "These cards are our own, and model-written."
    ),
    order=2,
)

PRESETS: Mapping[str, Mapping[str, OptionValue]] = {
    "relaxed": {
        "minutes": 0,
        "stop_at_first_winner": True,
        "end_turn_seconds": 15,
        "idle_seconds": 300,
        "large_text": True,
    }
}

OPTION_INFO = (
    OptionInfo(
        "preset",
        text("Pace"),
        text(
            "Relaxed has no bell, longer countdowns and large text, and stops at the first winner."
        ),
        (("standard", text("Standard")), ("relaxed", text("Relaxed"))),
    ),
    OptionInfo(
        "cards",
        text("Cards"),
        values=(("table", text("Real cards, tapped on the reader")), ("phones", text("On phones"))),
    ),
    OptionInfo(
        "think",
        text("Think mode"),
        text("On phones, everybody reads each tip and answers questions. Knowing helps to win."),
    ),
    OptionInfo("deck", text("Deck")),
    OptionInfo("minutes", text("Minutes until the bell"), text("0 means no bell.")),
    OptionInfo("stop_at_first_winner", text("Stop at the first winner")),
    OptionInfo("one_card_a_turn", text("One card a turn"), text("No runs and no sets.")),
    OptionInfo(
        "end_turn_seconds",
        text("Seconds to add another card"),
        text("After the last tap, the turn ends by itself. 0 waits for End turn."),
    ),
    OptionInfo(
        "idle_seconds",
        text("Seconds before an idle player draws"),
        text("Only in a room with no table."),
    ),
    OptionInfo("large_text", text("Large text")),
)
