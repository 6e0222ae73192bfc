"""What an RC522 costs while it waits, and whether it still catches a short tap.

The real driver and its thread run on the emulated chip in real time. Needs the `pi` extra.
Run it with `python benchmarks/reader_poll.py`. It exits with 1 if a target is missed.
"""

import random
import statistics
import sys
import time
import timeit
from contextlib import closing

from hardware.config import LightsConfig, ReaderConfig
from hardware.emulated.pins import Header
from hardware.emulated.readers import EmulatedRc522
from hardware.gpio import Gpio
from hardware.lights.frames import Dimmer
from hardware.rc522.wiring import ResetLine

IDLE_SECONDS = 10
TAPS = 30
TAP_SECONDS = 0.2
MOST_TRANSFERS = 30
MOST_IDLE_PERCENT = 5


def transfers_in_an_empty_poll(rc522: EmulatedRc522) -> int:
    with rc522.driver.lock:
        rc522.driver.poll()
        before = rc522.chip.transfers
        rc522.driver.poll()
        return rc522.chip.transfers - before


def idle_percent() -> float:
    """The emulator's own work is counted too."""
    before = time.process_time()
    time.sleep(IDLE_SECONDS)
    return 100 * (time.process_time() - before) / IDLE_SECONDS


def milliseconds_to_read(rc522: EmulatedRc522, read_at: dict[str, float]) -> list[float]:
    """Each card arrives at a random moment in the polling cycle. One that is missed is left out."""
    rng, placed_at = random.Random(1), {}
    for number in range(TAPS):
        uid = f"04A1B2C3D4E5{number:02X}"
        time.sleep(rng.uniform(0.05, 0.15))
        placed_at[uid] = time.monotonic()
        rc522.chip.field.place(uid)
        time.sleep(TAP_SECONDS)
        rc522.chip.field.lift(uid)
    return [1000 * (at - placed_at[uid]) for uid, at in read_at.items()]


def milliseconds_to_dim_a_frame() -> float:
    """Full white is the worst case, since it is over the current cap."""
    dimmer, white = Dimmer(LightsConfig()), [(255, 255, 255)] * 85
    return 1000 * statistics.median(
        timeit.repeat(lambda: dimmer.levels(white), number=1, repeat=999)
    )


def main() -> int:
    rc522 = EmulatedRc522(ReaderConfig(), ResetLine(Gpio(lambda: Header(time)), 25, time), time)
    read_at: dict[str, float] = {}
    with closing(rc522.driver):
        rc522.driver.start(lambda uid: read_at.update({uid: time.monotonic()}))
        transfers = transfers_in_an_empty_poll(rc522)
        idle = idle_percent()
        delays = milliseconds_to_read(rc522, read_at)
    print(f"SPI transfers in an empty poll: {transfers} (at most {MOST_TRANSFERS})")
    print(f"Waiting for a card: {idle:.2f}% of a core (under {MOST_IDLE_PERCENT}%)")
    print(f"Taps of {1000 * TAP_SECONDS:.0f} ms caught: {len(delays)} of {TAPS}")
    if delays:
        print(f"Card to UID: median {statistics.median(delays):.0f} ms, worst {max(delays):.0f} ms")
    print(f"Gamma and current cap for 85 LEDs: {milliseconds_to_dim_a_frame():.2f} ms a frame")
    return int(transfers > MOST_TRANSFERS or idle >= MOST_IDLE_PERCENT or len(delays) < TAPS)


if __name__ == "__main__":
    sys.exit(main())
