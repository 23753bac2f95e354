"""Hourly limits on what one address may create."""

from datetime import timedelta

from django.conf import settings
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import RateCount
from games.players.addresses import household

HOUR = timedelta(hours=1)
_WORDS = {
    "players": "new players",
    "matches": "new matches",
    "links": "links",
    "imports": "imports",
}


class TooMany(Exception):
    def __init__(self, kind: str, limit: int, wait: timedelta) -> None:
        self.seconds = int(wait.total_seconds()) + 1
        super().__init__(
            f"Your network has reached this site's limit of {limit:,} {_WORDS[kind]} an hour. "
            f"Try again in {self.seconds // 60 + 1} min. Games under way carry on as usual."
        )


def spend(kind: str, address: str) -> None:
    """Counts one more, or raises TooMany."""
    limit = settings.RATE_LIMITS.get(kind)
    if limit is None:
        return
    now = timezone.now()
    hour = now.replace(minute=0, second=0, microsecond=0)
    digest = salted_hmac("rate limit", household(address), algorithm="sha256").hexdigest()
    row, created = RateCount.objects.get_or_create(kind=kind, address=digest, hour=hour)
    if created:
        RateCount.objects.filter(hour__lt=hour).delete()
    if not RateCount.objects.filter(pk=row.pk, count__lt=limit).update(count=F("count") + 1):
        raise TooMany(kind, limit, hour + HOUR - now)
