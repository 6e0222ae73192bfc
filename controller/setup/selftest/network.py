"""Whether phones have an address at which to reach the table."""

from controller.contract import text
from controller.network.address import lan_addresses
from controller.network.reach import Reach, reach_of
from controller.setup.selftest.checks import Check


def network_check(reach: Reach | None) -> Check:
    """Without a daemon's `reach` the port is unknown, so the bare address is reported."""
    reach = reach or reach_of(next(iter(lan_addresses()), ""))
    # Listening on this computer alone was asked for, so it is reported and is no fault.
    as_asked = bool(reach.url) or reach.state == "local"
    return Check("network", text("Network"), as_asked, reach.detail)
