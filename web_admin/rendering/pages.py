"""The renderer, together with the settings that every page is drawn with."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msgspec.structs import asdict

from controller.contract.translator import Translator
from controller.languages import translator
from controller.network.reach import Reach
from controller.rooms.own_settings import USUAL, OwnSettings
from controller.setup.settings import SettingsStore
from controller.station.display import OutputSettings
from web_admin.rendering.renderer import PageContext, Renderer


class OwnOutput(OutputSettings, frozen=True):
    """The table's settings as one person gets them: `language` is theirs."""

    own: OwnSettings = USUAL
    table_language: str = "en"


@lru_cache(maxsize=64)
def own_output(table: OutputSettings, own: OwnSettings) -> OwnOutput:
    fields: dict[str, Any] = asdict(table) | {"language": own.language or table.language}
    return OwnOutput(**fields, own=own, table_language=table.language)


class Pages:
    def __init__(
        self,
        renderer: Renderer,
        settings: SettingsStore,
        reach: Callable[[], Reach],
        own: OwnSettings | None = None,
    ) -> None:
        self.renderer = renderer
        self._settings = settings
        self._reach = reach
        self._own = own

    def read_with(self, own: OwnSettings | None) -> "Pages":
        """The same pages for one person, or with None for anybody."""
        return Pages(self.renderer, self._settings, self._reach, own)

    @property
    def context(self) -> PageContext:
        return self.context_with(self._own)

    def context_with(self, own: OwnSettings | None) -> PageContext:
        output, reach = self._settings.current.output, self._reach()
        if own:
            output = own_output(output, own)
        return PageContext(output, reach.url, reach.detail)

    @property
    def translator(self) -> Translator:
        return translator((self._own or USUAL).language or self._settings.current.language)
