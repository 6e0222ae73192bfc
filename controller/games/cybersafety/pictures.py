"""The colour picture that stands for a card or a category, on pages, the screen and paper."""

from controller.games.cybersafety.content.card import SUITS, Category

_EMOJI = {
    "search": "1F50D",
    "gift": "wrapped-present",
    "flag": "triangular-flag-on-post",
    "paperclip": "fishing-pole-and-fish",
    "credit-card": "credit-card",
    "hourglass": "hourglass-with-flowing-sand",
    "message-square-lock": "1F910",
    "phone-outgoing": "compass",
    "lock": "lock",
    "phone-incoming": "performing-arts",
    "paw-print": "dog-face",
    "router": "teddy-bear",
    "user-lock": "face-with-finger-covering-closed-lips",
    "dices": "game-die",
    "mail": "open-mailbox-with-raised-flag",
    "vault": "toolbox",
    "smartphone": "mobile-phone-with-rightwards-arrow-at-left",
    "key-round": "key",
    "copy": "egg",
    "replace": "robot-face",
    "camera": "camera-with-flash",
    "users": "cheering-megaphone",
    "megaphone": "police-cars-revolving-light",
    "wifi-off": "broom",
    "hard-drive": "floppy-disk",
    "log-out": "door",
    "landmark": "bank",
    "heart-handshake": "handshake",
    "banknote": "money-with-wings",
    "volume-x": "1F64A",
    "cookie": "cookie",
    "monitor": "personal-computer",
    "image": "selfie",
    "toggle-left": "electric-torch",
    "map-pin-off": "round-pushpin",
    "lock-keyhole": "closed-lock-with-key",
    "settings": "eyes",
    "eye-off": "1F648",
    "glasses": "ghost",
    "trash-2": "wastebasket",
    "package": "package",
    "message-circle": "speech-balloon",
    "list-checks": "superhero",
    "bus": "bus",
    "gamepad-2": "video-game",
    "bell-ring": "bell",
    "triangle-alert": "microbe",
    "video": "glowing-star",
    "circle-minus": "thinking-face",
}
"""By the card's printed icon, so that a copy of the deck keeps its pictures."""
_SHAPES = {suit.shape: category for category, suit in SUITS.items()}


def character(category: Category | None) -> str:
    """Each category is a character of its own shape and colour."""
    return f"cybersafety/{category or 'mascot'}"


def card_picture(icon: str) -> str | None:
    """None for an icon that a teacher chose, which is then drawn as it is."""
    if icon in _SHAPES or icon == "shuffle":
        return character(_SHAPES.get(icon))
    return f"emoji/{_EMOJI[icon]}" if icon in _EMOJI else None
