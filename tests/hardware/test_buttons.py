from collections.abc import Iterator

import pytest

from hardware.buttons import STUCK_SECONDS
from hardware.config import ButtonsConfig
from hardware.emulated.buttons import EmulatedButtons


@pytest.fixture
def presses() -> list[str]:
    return []


@pytest.fixture
def buttons(presses: list[str]) -> Iterator[EmulatedButtons]:
    emulated = EmulatedButtons(ButtonsConfig())
    emulated.driver.start(presses.append)
    emulated.driver.poll()
    yield emulated
    emulated.driver.close()


def play(buttons: EmulatedButtons, *milliseconds: float) -> None:
    """The contacts close, open, close and so on, each for so long."""
    pin = buttons.pins["ok"]
    for index, length in enumerate(milliseconds):
        (pin.drive_high if index % 2 else pin.drive_low)()
        buttons.clock.sleep(length / 1000)


def test_a_short_press_that_bounces_at_both_ends_counts_once(
    buttons: EmulatedButtons, presses: list[str]
) -> None:
    play(buttons, 1, 2, 1, 3, 43, 2, 1, 4, 1, 100)
    assert presses == ["ok"]


def test_quick_presses_all_count(buttons: EmulatedButtons, presses: list[str]) -> None:
    play(buttons, *[1, 1, 40, 1, 1, 40] * 5)
    assert presses == ["ok"] * 5


def test_a_long_press_counts_once(buttons: EmulatedButtons, presses: list[str]) -> None:
    play(buttons, 3000, 2, 1, 100)
    assert presses == ["ok"]


def test_a_stuck_button_is_named_and_the_others_work(
    buttons: EmulatedButtons, presses: list[str]
) -> None:
    play(buttons, 1)
    buttons.driver.poll()
    buttons.clock.sleep(STUCK_SECONDS + 1)
    assert buttons.press("next")
    assert "GPIO 27 is stuck" in buttons.driver.health().detail
    assert presses == ["ok", "next"]

    buttons.pins["ok"].drive_high()
    buttons.driver.poll()
    assert buttons.driver.health().ok
