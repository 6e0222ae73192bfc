"""The daemon's side of each station: it judges inputs, keeps the menu and makes the display."""
