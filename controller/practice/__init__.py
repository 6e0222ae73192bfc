"""Pupils' practice on their own devices."""
