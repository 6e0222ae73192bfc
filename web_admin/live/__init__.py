"""The part of the web side that runs on the event loop, where waiting costs no thread."""
