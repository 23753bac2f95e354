"""What the ending of a hand is worth to a side, in points and to the match."""
