"""The parts of the teacher's pages."""
