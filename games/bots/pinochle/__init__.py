"""The computer players of Pinochle."""
