"""What the controller needs from the computer that it runs on."""

from typing import Protocol

from controller.network.certificate import Https


class Machine(Protocol):
    can_power_off: bool
    local_only: bool
    https: Https | None

    def url(self, chosen_address: str) -> str:
        """Where phones reach the table now, with no slash at the end, or "" if they cannot."""

    def power_off(self) -> None: ...

    def reboot(self) -> None: ...

    def restart_daemon(self) -> None: ...
