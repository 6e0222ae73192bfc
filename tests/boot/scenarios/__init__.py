"""What is tried on the booted machine. Each leaves the table idle, unless it ends the boot."""
