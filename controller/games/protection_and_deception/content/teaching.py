"""The objectives, questions and teacher's script, all model-written."""

from controller.contract import text
from controller.contract.script import lesson_script
from controller.contract.teaching import RIGHT, Objective, TalkingPoint, Teaching, twins

_ATTACKS = Objective("attacks", text("Attacks"), text("Tell different kinds of attack apart."))
_GAPS = Objective(
    "gaps", text("Defences"), text("Explain why neither one defence nor hiding is enough.")
)
_NETWORKS = Objective(
    "networks", text("Networks"), text("Show how the shape of a network limits an attack.")
)

_QUESTIONS = (
    *twins(
        "malware",
        _ATTACKS,
        (
            text(
                "A harmful program copies itself to every computer at school. Nobody clicked "
                "anything. What is it?"
            ),
            (text("A denial of service"), 1),
            (text("A worm"), RIGHT),
            (text("A Trojan"), 0),
        ),
        (
            text(
                "You install a free drawing app. It secretly steals your passwords, but does not "
                "spread. What is it?"
            ),
            (text("A worm"), 0),
            (text("A denial of service"), 1),
            (text("A Trojan"), RIGHT),
        ),
        misconceptions=(
            text("Worms and Trojans are the same thing."),
            text("Any attack is a denial of service."),
        ),
        reason=text(
            "A worm spreads by itself. A Trojan pretends to be something you want, so that you "
            "install it."
        ),
    ),
    *twins(
        "trouble",
        _ATTACKS,
        (
            text(
                "Someone sends a game server so many requests that nobody can play. What is this "
                "attack?"
            ),
            (text("Denial of service"), RIGHT),
            (text("Spoofing"), 0),
            (text("A computer virus"), 1),
        ),
        (
            text(
                "An email is made to look as if your head teacher sent it. It has no link or file. "
                "What is this attack?"
            ),
            (text("A computer virus"), 1),
            (text("Denial of service"), 0),
            (text("Spoofing"), RIGHT),
        ),
        misconceptions=(
            text("Spoofing and denial of service are the same thing."),
            text("Every attack is a virus."),
        ),
        reason=text(
            "Denial of service floods a system until nobody can use it. Spoofing fakes who a "
            "message is from."
        ),
    ),
    *twins(
        "plan",
        _GAPS,
        (
            text(
                "You look after your gaming club’s computer. Which plan stops the most kinds of "
                "attack?"
            ),
            (text("The most expensive antivirus in the shop"), 0),
            (text("Three different antivirus programs"), 1),
            (text("Antivirus, updates and a login code"), RIGHT),
        ),
        (
            text(
                "Your family wants to protect a new laptop. Which plan stops the most kinds of "
                "attack?"
            ),
            (text("A password, a PIN and a second password"), 1),
            (text("A password, a firewall and updates"), RIGHT),
            (text("The firewall with the best reviews"), 0),
        ),
        misconceptions=(
            text("The best product stops everything."),
            text("More of the same defence covers its gaps."),
        ),
        reason=text(
            "Every defence has gaps. Different kinds of defence cover each other’s gaps, and more "
            "of one kind does not."
        ),
    ),
    *twins(
        "diary",
        _GAPS,
        (
            text("Your diary is on a computer that the whole family uses. What protects it best?"),
            (text("Putting it in a folder called “Private”"), 1),
            (text("Naming the file “Old maths homework”"), 0),
            (text("Locking the file with a password"), RIGHT),
        ),
        (
            text("Your club keeps its list of members online. What protects it best?"),
            (text("A login before anyone can see it"), RIGHT),
            (text("A “Members only” sign on the page"), 1),
            (text("An address that is hard to guess"), 0),
        ),
        misconceptions=(
            text("What is hidden cannot be found."),
            text("A warning keeps attackers out."),
        ),
        reason=text(
            "Hiding only slows an attacker down. A real defence still works after they find what "
            "you hid."
        ),
    ),
    *twins(
        "layout",
        _NETWORKS,
        (
            text(
                "A pupil’s laptop brings a worm to school. What best keeps it away from the office "
                "computers?"
            ),
            (text("Having the office on a separate network"), RIGHT),
            (text("Having faster connections"), 1),
            (text("Having the office far from the classrooms"), 0),
        ),
        (
            text(
                "A visitor’s phone has a worm, and they want to use your Wi-Fi. What best protects "
                "your computer?"
            ),
            (text("Keeping your computer in another room"), 0),
            (text("Giving them a separate guest network"), RIGHT),
            (text("Getting a faster router"), 1),
        ),
        misconceptions=(
            text("Distance in a building stops a worm."),
            text("A faster network is a safer one."),
        ),
        reason=text(
            "A worm travels along connections. Splitting a network into parts limits how far it "
            "can go."
        ),
    ),
    *twins(
        "outbreak",
        _NETWORKS,
        (
            text(
                "A computer in the library has a worm. What should the technician do first to "
                "protect the others?"
            ),
            (text("Log the pupil out"), 1),
            (text("Disconnect it from the network"), RIGHT),
            (text("Close its windows and turn off the screen"), 0),
        ),
        (
            text(
                "Your laptop warns that a worm is running on it. What do you do first to protect "
                "your family’s devices?"
            ),
            (text("Turn off its Wi-Fi and unplug its network cable"), RIGHT),
            (text("Lock the screen so that nobody can use it"), 1),
            (text("Close the warning and all your apps"), 0),
        ),
        misconceptions=(
            text("A worm stops when you cannot see it."),
            text("A worm needs a person to be logged in."),
        ),
        reason=text(
            "Cut the infected computer’s connections first. A worm keeps spreading while it has a "
            "way out."
        ),
    ),
)

TEACHING = Teaching(
    ages=(13, 18),
    objectives=(_ATTACKS, _GAPS, _NETWORKS),
    questions=_QUESTIONS,
    script=lesson_script(
        opening=text(
            "One computer in this school holds everybody’s records. Today you guard one like it, "
            "and hunt for your rival’s."
        ),
        practice=text(
            "Start an attack on one of your computers. Move it across the Internet, and strike one "
            "of theirs."
        ),
        play=text(
            "Watch what your rival does, and what they never do. Attacking a real computer without "
            "permission is a crime."
        ),
        talking_points=(
            TalkingPoint(
                text("What gave a critical computer away?"),
                text("It never started an attack. What a system does not do can be a clue too."),
            ),
            TalkingPoint(
                text("No defence stops everything. How do we cover the gaps?"),
                text("With layers, so that an attack must beat several different defences."),
            ),
        ),
        closing=text("Think of one rule for whoever designs our school’s next network."),
    ),
)
