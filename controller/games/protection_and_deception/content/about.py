"""What menus, lobbies and the rules sheet say about the game."""

from controller.contract import About, OptionInfo, text

ABOUT = About(
    title=text("Protection and Deception"),
    tagline=text("Hide your critical computer. Find and destroy theirs."),
    icon="network",
    colour="cyan",
    mascot="protection_and_deception/mascot",
    backdrop="protection_and_deception/backdrop",
    players=text("2 players"),
    minutes=15,
    how_to_play=(
        text("One of your eight computers is critical. Only you know which."),
        text("Each of the others has an attack card, and a package that stops three attacks."),
        text("With each action, spawn an attack as a ring, or move a ring one step."),
        text("Move onto an enemy computer to strike. Its package may stop your attack."),
        text("Destroy the enemy’s critical computer to win."),
    ),
    house_rules=(
        text("A turn is three actions, where the original has one. Passing is always allowed."),
        text("Both players use the same LAN, unless you choose to design your own."),
        text("A LAN has at most 16 links besides its router links, and is all in one piece."),
        text("An attack card has one ring out at a time. A wreck neither spawns nor defends."),
        text("A Worm that destroys a computer stays there and copies itself, up to three Worms."),
        text("A Trojan that gets in inspects a second computer. A Virus defence stops its damage."),
        text("A DOS on an enemy mesh point may jam it for six enemy actions."),
        text("On the Internet, a Replay captures a ring that it meets, once a game."),
        text("On the Internet, a Modification changes a ring that it meets to a random type."),
        text("When the actions run out, whoever has destroyed more computers wins."),
    ),
    credit=text(
        "Game by Saboor Zahir, John Pak, Jatinder Singh, Jeffrey Pawlick and Quanyan Zhu "
        "(arXiv 1505.05570)."
    ),
    order=5,
)

OPTION_INFO = (
    OptionInfo(
        "lan",
        text("LAN"),
        text("Both players use the same preset, or each designs a LAN in secret."),
        (
            ("loop", text("Loop")),
            ("cross", text("Cross")),
            ("dual", text("Dual")),
            ("own", text("Design your own")),
        ),
    ),
    OptionInfo("pace", text("Actions in a turn"), text("The original game has one.")),
    OptionInfo(
        "actions",
        text("Actions for each player"),
        text("When they run out, whoever has destroyed more computers wins."),
    ),
)

QUESTIONS = (
    text("What gave a critical computer away? What kept one hidden?"),
    text("A blocked attack still uncovers a package. When is that worth the actions?"),
    text("No package stops everything. How do real organisations cover the gaps?"),
    text("A deep LAN protects its last computer, but shows where to look. Which matters more?"),
)
