"""A finished hand's deal, played again or sent to a friend. Neither changes a record."""
