from django.db import models


class RateCount(models.Model):
    """How often an address did something in one hour. A row, so that every process sees it."""

    kind = models.CharField(max_length=10)
    address = models.CharField(max_length=64)  # hashed with the site's secret key
    hour = models.DateTimeField(db_index=True)
    count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["kind", "address", "hour"], name="one_count_an_hour")
        ]

    def __str__(self) -> str:
        return f"{self.count} {self.kind}"
