"""What `script/run` and `script/run.cmd` share."""

import os
import subprocess
import sys

from environment import add_pyscard, ensure, program

if __name__ == "__main__":
    arguments = sys.argv[1:]
    words = " ".join(arguments).replace("=", " ")
    drivers = "--hardware pi" in words or "--hardware emulated" in words
    ensure("pi" if drivers else "base")
    if "--hardware virtual" not in words:
        add_pyscard()
    command = [str(program("python")), "-m", "cybertable", "run", *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
