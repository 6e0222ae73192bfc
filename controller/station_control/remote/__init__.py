"""Extra tables, from the daemon's side: the broker, pairing, and each station's link."""
