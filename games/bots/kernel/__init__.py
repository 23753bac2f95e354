"""The compiled core that every game's Careful and Expert share."""
