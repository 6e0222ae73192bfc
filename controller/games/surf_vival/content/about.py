"""How menus, lobbies and the rules sheet describe the game."""

from controller.contract import About, OptionInfo, text

ABOUT = About(
    title=text("Surf-vival"),
    tagline=text("Hunt for treasure on the web. Some of your friends are hackers."),
    icon="radar",
    colour="violet",
    mascot="surf_vival/mascot",
    backdrop="surf_vival/backdrop",
    players=text("3 to 12 players"),
    minutes=30,
    how_to_play=(
        text("Your screen tells you in secret whether you are a citizen or a hacker."),
        text("Roll, then surf up to that many steps. The richest treasure is in the dark web."),
        text("Citizens buy security. Hackers hide traps that steal personal details."),
        text("Meet another surfer to get a tip, but a hacker’s tip may lead to a trap."),
        text("Suspect somebody? Call a trial instead of rolling. Remove the other team to win."),
    ),
    house_rules=(
        text("Hackers start with coins, see only their own traps, and do not know each other."),
        text("Trials open in round 3, and an accuser waits two rounds to accuse again."),
        text("A conviction needs more than half of the players who are still in."),
        text(
            "At the bell, hackers win if they have stolen their target of details, or if the "
            "citizens found too little treasure in the dark web."
        ),
        text("With 4 or 5 players, the hacker wins early by stealing over half of all details."),
    ),
    credit=text("After the rulebook of Surf-vival. The board, art and wording are our own."),
    order=3,
)

OPTION_INFO = (
    OptionInfo(
        "preset",
        text("Rules"),
        text("The rulebook has no starting coins and no bell, and trials from the first turn."),
        (("lesson", text("Fit a lesson")), ("rulebook", text("By the rulebook"))),
    ),
    OptionInfo("minutes", text("Minutes until the bell"), text("0 means no bell.")),
    OptionInfo(
        "hackers", text("Hackers"), text("Usually 1 for 3 to 5 players, 2 for 6 to 8, then 3.")
    ),
    OptionInfo("treasures", text("Treasures on the board")),
    OptionInfo(
        "open_traps",
        text("Show traps as they spring (house rule)"),
        text("Good for a first game. Whoever loses a detail is then known to be a citizen."),
    ),
    OptionInfo(
        "class_poll",
        text("Class poll in trials"),
        text("Spectators vote too. Their tally is shown with the verdict and decides nothing."),
    ),
    OptionInfo(
        "target",
        text("Details that hackers must steal by the bell"),
        text("Left empty, it follows the size of the teams."),
    ),
    OptionInfo(
        "knockout",
        text("Stolen details that win before the bell"),
        text("0 means never. Left empty, it applies to a lone hacker among 4 or more players."),
    ),
    OptionInfo("dark_finds", text("Dark-web treasures that citizens must find by the bell")),
    OptionInfo(
        "hacker_coins", text("A hacker’s starting coins"), text("Usually 30, or 50 when alone.")
    ),
    OptionInfo("first_trial_round", text("First round with trials")),
    OptionInfo(
        "security_price", text("Price of security 1"), text("Each further level costs double.")
    ),
    OptionInfo("upgrade_price", text("Price of a trap upgrade")),
    OptionInfo(
        "dark_trap_price",
        text("Price of a dark-web trap"),
        text("For strength 1. Stronger traps cost 2, 3, 4 and 5 more."),
    ),
    OptionInfo("surface_trap_price", text("Price of a surface-web trap")),
)
