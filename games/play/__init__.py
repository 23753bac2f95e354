"""Playing a match: starting it, making its moves, and reviewing its hands."""
