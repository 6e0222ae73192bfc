"""A whole class at once: one code, many rooms, and tablets that are passed round."""
