"""Erasing nicknames and answers on time, from the database and from every copy of it."""
