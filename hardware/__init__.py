"""Device interfaces, their Raspberry Pi drivers, virtual devices and chip emulators."""
