"""What one person has chosen for themselves.

These can hint at origin or disability, so they are in no report, export or other pupil's view.
"""

from collections.abc import Mapping
from typing import Any, Literal

import msgspec

from controller.contract import Frozen, listed, text
from controller.languages import languages, translator
from controller.problems import Malformed

MORE_TIME = 1.5
"""How far the countdowns stretch when a player has asked for more time."""


class OwnSettings(Frozen, frozen=True):
    """With no `language` they read the table's.

    `both_languages` shows the titles of cards in the table's language too.
    """

    language: str = ""
    large_text: bool = False
    theme: Literal["dark", "light", "contrast"] = "dark"
    more_time: bool = False
    read_to_me: bool = False
    both_languages: bool = False


USUAL = OwnSettings()


def changed(own: OwnSettings, changes: Mapping[str, Any]) -> OwnSettings:
    """Raises `Malformed`, naming the setting."""
    try:
        after = msgspec.convert({**msgspec.structs.asdict(own), **changes}, OwnSettings)
    except msgspec.ValidationError as error:
        cause = str(error).replace("`$.", "`")[:200]
        raise Malformed(text("A setting is wrong: {cause}.", cause=cause), "bad_setting") from None
    if changes.get("language"):
        return msgspec.structs.replace(after, language=_known(after.language))
    return after


def _known(asked: str) -> str:
    for code in languages():
        if code.lower() == asked.strip().replace("-", "_").lower():
            translator(code)  # Read now, so that no move waits for the file.
            return code
    reason = text(
        "There is no language “{asked}” here. The table has {languages}.",
        asked=asked[:20],
        languages=listed(languages()),
    )
    raise Malformed(reason, "unknown_language")
