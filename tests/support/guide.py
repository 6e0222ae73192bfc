"""The one-file game of the guide to adding a game, taken from the guide itself."""

import re
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from controller import games

GUIDE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"


@contextmanager
def guide_game_saved():
    """Saves the file as the guide says, in a second folder of the games package."""
    found = re.search(r"games/(\w+\.py)`.*?```python\n(.*?)```", GUIDE.read_text("utf-8"), re.S)
    with TemporaryDirectory() as folder, patch.object(games, "__path__", [*games.__path__, folder]):
        Path(folder, found[1]).write_text(found[2], "utf-8")
        yield
