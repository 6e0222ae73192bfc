"""How the game and its options introduce themselves."""

from controller.contract import About, OptionInfo, text

ABOUT = About(
    title=text("1337 H4X"),
    tagline=text("Team up to crack a company's defences, and stay out of jail."),
    icon="terminal",
    colour="lime",
    mascot="leet_h4x/mascot",
    backdrop="leet_h4x/backdrop",
    players=text("3 or 4 players"),
    minutes=25,
    how_to_play=(
        text("Six servers are locked vaults. Four hold victory points (VP). Most VP wins."),
        text("On your turn, draw up to three cards, trade, then hack one vault."),
        text("Break each lock, called ICE, by matching its code. Rivals may help, for a share."),
        text("A failed hack can leave Backtraces. Two vaults are Honeypots: they call the Police."),
        text("Raids hit whoever has most Backtraces. With VP and no Alibi, you go to jail."),
    ),
    house_rules=(
        text("One hack a turn. Symbols come in any order, and played cards are always spent."),
        text("A leader whose own hand can finish the code may not give up."),
        text("The 0-day is Software. Its spare symbols are lost."),
        text(
            "Shares are paid in joining order, from the leader's savings too, until they run out."
        ),
        text("A raid hits everyone tied for most Backtraces, and leaves the Backtraces in place."),
        text("A suspect with no VP is let off as soon as their own Alibi window closes."),
        text("The Party Van finds nobody if nobody has a Backtrace."),
        text("A snitch cannot give an Alibi to the player they named until their next turn."),
        text("Evidence of Crime adds 3 VP at the end for the hack's leader, if still free."),
        text("The hand limit of five holds even after the Police or a failed hack."),
        text("After the last round the highest score wins. Tied players share the win."),
    ),
    credit=text("A game by Luke Maciak. The wording, art and house rules here are our own."),
    order=4,
)

OPTION_INFO = (
    OptionInfo("rounds", text("Rounds"), text("After this many, the highest score wins.")),
    OptionInfo(
        "raid",
        text("Who a raid hits"),
        text("Hitting everyone makes a shorter, harsher game."),
        (("most_traced", text("Whoever has most Backtraces")), ("all", text("Everyone"))),
    ),
    OptionInfo(
        "firewall",
        text("Firewall code"),
        text("The two editions of the rules differ."),
        (("EEEV", text("EEEV (harder)")), ("EEV", text("EEV (easier)"))),
    ),
    OptionInfo(
        "patch_tuesday",
        text("Patch Tuesday"),
        text("Every server gets fresh ICE each time the deck runs out."),
    ),
    OptionInfo(
        "first_seat",
        text("Seat that starts"),
        text("Whoever was jailed first last time, or owns the oldest computer. 0 draws lots."),
    ),
)
