"""The commands for other programs: the referee and the arena."""
