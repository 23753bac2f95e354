"""The computer players of Spades."""
