"""How the computer players put their moves and their reasons into words."""
