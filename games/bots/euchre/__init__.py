"""The computer players of Euchre."""
