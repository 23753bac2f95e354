"""What the computer players of Euchre and Bid Whist share."""
