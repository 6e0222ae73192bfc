import subprocess
import sys

CHATTER = """
import logging, pathlib, sys
from cybertable.logs import start_logging
start_logging(pathlib.Path(sys.argv[1]))
for number in range(3000):
    logging.getLogger("controller").info("%s line %d", "x" * 1000, number)
"""


def test_the_log_is_capped_and_keeps_the_newest_lines(tmp_path):
    subprocess.run([sys.executable, "-c", CHATTER, tmp_path], check=True)
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 512 * 1024
    assert (tmp_path / "cybertable.log").read_text().endswith("line 2999\n")
