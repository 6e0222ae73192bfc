"""Boots the installed table in QEMU, and checks it from outside. `script/boot-test` runs it."""
