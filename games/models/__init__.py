from games.models.challenges import FirstSitting, Practice, Result, SealedDeal, Sitting, Tally
from games.models.limits import RateCount
from games.models.matches import Match, Outcome, PlayedHand, Status
from games.models.players import Device, Link, Player

__all__ = [
    "Device",
    "FirstSitting",
    "Link",
    "Match",
    "Outcome",
    "PlayedHand",
    "Player",
    "Practice",
    "RateCount",
    "Result",
    "SealedDeal",
    "Sitting",
    "Status",
    "Tally",
]
