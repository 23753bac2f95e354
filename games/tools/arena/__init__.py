"""Measures computer players against each other and against outside programs."""
