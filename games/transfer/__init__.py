"""Moving games to another device, by a link or in a save file."""
