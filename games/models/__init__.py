from games.models.challenges import FirstSitting, Practice, Result, ResultCount, SealedDeal, Sitting
from games.models.hands import Grading, PlayedHand
from games.models.limits import RateCount
from games.models.matches import Kind, Match, Status
from games.models.participants import Outcome, Participant
from games.models.players import Device, Link, Player

__all__ = [
    "Device",
    "FirstSitting",
    "Grading",
    "Kind",
    "Link",
    "Match",
    "Outcome",
    "Participant",
    "PlayedHand",
    "Player",
    "Practice",
    "RateCount",
    "Result",
    "ResultCount",
    "SealedDeal",
    "Sitting",
    "Status",
]
