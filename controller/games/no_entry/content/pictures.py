"""The pictures of the built-in cards. None has the shape of a key's icon, or it would be a hint."""

from controller.games.no_entry.content.card import DeckCard, Kind
from controller.games.no_entry.content.icons import KIND_LOOKS

# A lucide icon and an emoji for each answer.
_PICTURES = {
    "password-guessing": ("dices", "game-die"),
    "account-takeover": ("user-x", "ninja"),
    "identity-theft": ("id-card", "identification-card"),
    "sabotage": ("trash-2", "wastebasket"),
    "phishing-page": ("fishing-hook", "fishing-pole-and-fish"),
    "tailored-scam": ("target", "direct-hit"),
    "fake-friend": ("venetian-mask", "disguised-face"),
    "doxxing": ("map-pin", "round-pushpin"),
    "ransomware": ("file-lock", "money-bag"),
    "worm": ("worm", "worm"),
    "trojan": ("gift", "horse-face"),
    "spyware": ("eye", "sleuth-or-spy"),
    "botnet": ("bot", "robot-face"),
    "evil-twin": ("drama", "performing-arts"),
    "eavesdropping": ("ear", "ear"),
    "device-theft": ("hand-grab", "raccoon"),
    "password-manager": ("vault", "toolbox"),
    "two-step": ("footprints", "footprints"),
    "security-check-up": ("calendar-check", "spiral-calendar-pad"),
    "check-another-way": ("phone-call", "black-telephone"),
    "stop-and-think": ("brain", "brain"),
    "ask-an-adult": ("users", "older-adult"),
    "privacy-settings": ("eye-off", "broom"),
    "automatic-updates": ("wrench", "hammer-and-wrench"),
    "antivirus": ("bug-off", "face-with-medical-mask"),
    "official-stores": ("store", "shopping-bags"),
    "firewall": ("brick-wall", "brick"),
    "vpn": ("globe-lock", "metro"),
    "known-networks": ("house", "house-with-garden"),
    "screen-lock": ("lock-keyhole", "1F910"),
    "keep-it-close": ("backpack", "school-satchel"),
    "regular-backups": ("copy-check", "card-file-box"),
}

# A picture's name reaches the page, so a story's is named for who or what is in it.
_STORIES = {
    "reused-password": "sam",
    "easy-password": "priya",
    "starter-password": "leo",
    "clicks-every-link": "mia",
    "trusts-the-name": "omar",
    "easily-rushed": "ella",
    "public-profile": "noah",
    "revealing-photos": "zara",
    "accepts-everyone": "kai",
    "remind-me-later": "ava",
    "updates-off": "family",
    "cupboard-laptop": "cupboard",
    "free-cheats": "ben",
    "pirated-game": "lily",
    "advert-download": "yusuf",
    "open-wifi": "grace",
    "joins-any-wifi": "max",
    "trusts-wifi-name": "aisha",
    "no-screen-lock": "jack",
    "left-unlocked": "sofia",
    "pin-on-the-case": "theo",
    "only-copy": "nina",
    "old-backup": "dev",
    "untested-backup": "ruby",
}
_OF_A_KIND: dict[Kind, str] = {
    "vulnerability": "no_entry/story-any",
    "attack": "emoji/crossed-swords",
    "defence": "emoji/shield",
}


def card_picture(card: DeckCard) -> str:
    """A lucide icon. Any other card has that of its kind."""
    return _PICTURES[card.id][0] if card.id in _PICTURES else KIND_LOOKS[card.kind].icon


def card_art(card: DeckCard) -> str:
    """The name of a picture in colour: 4 by 3 for a vulnerability, and square for an answer."""
    if card.kind == "vulnerability" and card.id in _STORIES:
        return f"no_entry/story-{_STORIES[card.id]}"
    if card.kind != "vulnerability" and card.id in _PICTURES:
        return f"emoji/{_PICTURES[card.id][1]}"
    return _OF_A_KIND[card.kind]
