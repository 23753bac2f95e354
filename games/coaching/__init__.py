"""What the coach remembers across hands: a player's progress, their habits, and puzzles."""
