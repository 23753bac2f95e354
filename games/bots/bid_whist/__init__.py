"""The computer players of Bid Whist."""
