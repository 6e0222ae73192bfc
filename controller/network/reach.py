"""Whether phones can reach the table, in the words that every screen and page uses."""

from typing import Literal, NamedTuple

from controller.contract import Text, text
from controller.network.wifi import Wifi
from controller.station.display import NO_NETWORK, Hotspot


class Reach(NamedTuple):
    """`url` is "" while phones cannot join, and `detail` then says why.

    `staff_url` is the table's own HTTPS address, past any proxy, or "" if it has none.
    """

    state: Literal["connected", "hotspot", "joining", "none", "local"]
    url: str
    detail: Text
    hotspot: Hotspot | None = None
    staff_url: str = ""


def reach_of(url: str, wifi: Wifi | None = None, *, local_only: bool = False) -> Reach:
    if url and wifi and (hotspot := wifi.hotspot):
        detail = text(
            "Phones join the table’s own Wi-Fi, then open {link}. It holds about eight phones.",
            link=url,
        )
        return Reach("hotspot", url, detail, hotspot)
    if wifi and wifi.joining:
        return Reach("joining", url, text("The table is joining a Wi-Fi network."))
    if url:
        return Reach("connected", url, text("Phones join at {link}", link=url))
    if local_only:
        detail = text(
            "Phones cannot join, because cybertable was started for this computer alone, with "
            "--host."
        )
        return Reach("local", "", detail)
    if wifi is None:
        return Reach("none", "", NO_NETWORK)
    next_step = wifi.trouble or text("If it finds none, it will open a Wi-Fi network of its own.")
    return Reach("none", "", text("{fact} {next_step}", fact=NO_NETWORK, next_step=next_step))
