"""How phones reach the table: its address, its own Wi-Fi, and joining another."""
