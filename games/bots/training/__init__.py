"""Fits a game's weights from self-play. Nothing here is used while people play."""
