"""Turns hands and matches into what the templates show. Nothing here changes anything."""
