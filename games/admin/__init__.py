"""The operator's pages. Importing a module registers its model with the site."""

from games.admin import deals, hands, matches, players, results, rooms
from games.admin.site import site

__all__ = ["deals", "hands", "matches", "players", "results", "rooms", "site"]
