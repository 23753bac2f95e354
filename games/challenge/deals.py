"""The Challenge deals on offer. The daily ones are made on first need."""

from datetime import UTC, datetime, time, timedelta

from django.utils import timezone

from games.models import SealedDeal

STARTING_ARCHIVE = 7
FEATURED = timedelta(days=7)


def featured_deals() -> list[SealedDeal]:
    """The newest that operators have made, for a week after they open."""
    made = SealedDeal.objects.published().filter(day=None, opens__gt=timezone.now() - FEATURED)
    return list(made.defer("hands").order_by("-opens")[:5])


def todays_deal() -> SealedDeal:
    today = timezone.now().astimezone(UTC).date()
    if deal := SealedDeal.objects.filter(day=today).first():
        return deal
    earlier = 0 if SealedDeal.objects.filter(day__isnull=False).exists() else STARTING_ARCHIVE
    days = [today - timedelta(days=ago) for ago in range(earlier, -1, -1)]
    SealedDeal.objects.bulk_create(
        [SealedDeal(day=day, opens=datetime.combine(day, time(), UTC)) for day in days],
        ignore_conflicts=True,  # another request may be making them too
    )
    return SealedDeal.objects.get(day=today)
