"""The built-in deck's defences."""

from controller.contract import text
from controller.games.no_entry.content.card import card
from controller.games.no_entry.content.icons import (
    BACKUP,
    DEVICE,
    DOWNLOAD,
    MESSAGE,
    PASSWORD,
    SHARING,
    UPDATE,
    WIFI,
)

DEFENCES = (
    card(
        "password-manager",
        "defence",
        text("Password manager"),
        (PASSWORD, MESSAGE),
        text("An app makes a long, different password for every account, and remembers them all."),
        text(
            "It replaces poor passwords with strong ones, and will not fill them in by itself on a "
            "fake site that a message sends you to."
        ),
    ),
    card(
        "two-step",
        "defence",
        text("Two-step verification"),
        (PASSWORD, MESSAGE),
        text(
            "Signing in takes your password and a second proof, such as a code that you never "
            "share."
        ),
        text(
            "A password that was guessed, leaked or given away to a scam message is no longer "
            "enough by itself."
        ),
    ),
    card(
        "security-check-up",
        "defence",
        text("Monthly check-up"),
        (PASSWORD, UPDATE, BACKUP),
        text("Once a month, go through a list: accounts, software and spare copies of files."),
        text(
            "You find and mend poor passwords, missing updates and missing backups before someone "
            "else finds them."
        ),
    ),
    card(
        "check-another-way",
        "defence",
        text("Check another way"),
        (MESSAGE,),
        text("Before you do what you are asked, ring the person or open the real app yourself."),
        text(
            "A scammer controls the message and its links, but not the number or the app that you "
            "already had."
        ),
    ),
    card(
        "stop-and-think",
        "defence",
        text("Stop and think"),
        (MESSAGE, SHARING, DOWNLOAD),
        text("Before you tap, ask: who is behind this, who will see it, and what could go wrong?"),
        text(
            "A pause helps you to spot a scam message, share less with strangers, and doubt a "
            "tempting download."
        ),
    ),
    card(
        "ask-an-adult",
        "defence",
        text("Ask an adult you trust"),
        (MESSAGE, SHARING, DOWNLOAD),
        text("Show a parent, carer or teacher before you reply, post, accept or install."),
        text(
            "A second pair of eyes can spot a scam message, sharing that gives too much away, or a "
            "risky download."
        ),
    ),
    card(
        "privacy-settings",
        "defence",
        text("Privacy tidy-up"),
        (SHARING,),
        text(
            "Make your account private, remove people you do not know, and take down revealing "
            "posts."
        ),
        text("Strangers can no longer look through your details, photos and posts."),
    ),
    card(
        "automatic-updates",
        "defence",
        text("Automatic updates"),
        (UPDATE,),
        text("Let your device fetch and install repairs by itself, and restart it when it asks."),
        text("Known holes are closed soon after a repair comes out, and nobody has to remember."),
    ),
    card(
        "antivirus",
        "defence",
        text("Antivirus"),
        (DOWNLOAD, UPDATE),
        text("A program watches for harmful software, and blocks what it recognises."),
        text(
            "It catches many harmful downloads, and many programs that get in through a missing "
            "update. It cannot catch them all."
        ),
    ),
    card(
        "official-stores",
        "defence",
        text("Official stores only"),
        (DOWNLOAD,),
        text("Get apps and games only from an official store or the maker’s own site."),
        text(
            "They are checked, or come straight from the maker, so they are far less likely to "
            "hide something harmful."
        ),
    ),
    card(
        "firewall",
        "defence",
        text("Firewall"),
        (WIFI, UPDATE),
        text("A guard on your device turns away connections that you did not ask for."),
        text(
            "It stops strangers on the same Wi-Fi from connecting to your device, and makes the "
            "holes left by missing updates harder to reach."
        ),
    ),
    card(
        "vpn",
        "defence",
        text("A trusted VPN"),
        (WIFI,),
        text(
            "An app sends all your traffic through an encrypted tunnel to a service that you trust."
        ),
        text(
            "Whoever runs the Wi-Fi cannot read what is in the tunnel, but whoever runs the VPN "
            "may. Leave that choice to an adult."
        ),
    ),
    card(
        "known-networks",
        "defence",
        text("Networks you know"),
        (WIFI,),
        text("Switch off auto-join. Keep private things for Wi-Fi that you know, such as at home."),
        text("Your traffic stays off networks that a stranger could be running or listening to."),
    ),
    card(
        "screen-lock",
        "defence",
        text("A secret screen lock"),
        (DEVICE,),
        text("Use a PIN that only you know, and lock the screen whenever you step away."),
        text("Someone who picks up your device cannot open your apps, messages or files."),
    ),
    card(
        "keep-it-close",
        "defence",
        text("Keep it close"),
        (DEVICE,),
        text("Carry your device with you, or shut it in a locker. Never leave it lying about."),
        text(
            "Nobody can look through a device, or meddle with it, if they cannot get their hands "
            "on it."
        ),
    ),
    card(
        "regular-backups",
        "defence",
        text("Regular, tested backups"),
        (BACKUP, DOWNLOAD, UPDATE),
        text("Copy your files often to somewhere separate, and check that you can get them back."),
        text(
            "You have a recent copy that works, even if a bad download or an attack on old "
            "software wrecks your files."
        ),
    ),
)
