from datetime import datetime, timedelta
from typing import Any

from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html

from games.admin.filters import one_of
from games.admin.lists import QuickList, link_to_list
from games.admin.site import site
from games.engine.words import count
from games.models import Result, SealedDeal


def _not_long_past(opens: datetime) -> None:
    """A slip in the date would publish the deal at once. The hour is for filling in the form."""
    now = timezone.now()
    if opens < now - timedelta(hours=1):
        raise ValidationError(f"That time has passed. It is now {now:%Y-%m-%d %H:%M} in UTC.")


@admin.register(SealedDeal, site=site)
class SealedDealAdmin(QuickList):
    """The cards are dealt when the deal is saved, and are never loaded here."""

    list_display = ["number", "title", "state", "opens", "page", "results"]
    list_display_links = ["number", "title"]
    list_filter = [one_of("withdrawn", "state", {"1": "Withdrawn"})]
    ordering = ["-opens", "-number"]
    search_fields = ["name"]
    search_help_text = "Part of a deal's name."
    actions = ["withdraw", "reinstate"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[SealedDeal]:
        return SealedDeal.objects.defer("hands")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.is_granted(request, "add")

    def get_fields(self, request: HttpRequest, obj: SealedDeal | None = None) -> Any:
        if obj is None:
            return ["name", "opens"]
        return ["title" if obj.day else "name", "opens", "withdrawn", "state", "page", "results"]

    def get_readonly_fields(self, request: HttpRequest, obj: SealedDeal | None = None) -> Any:
        """A deal that has opened may have been played, so it is withdrawn and not put off."""
        opened = obj and obj.opens <= timezone.now()
        return ["title", "state", "page", "results", *(["opens"] if opened else [])]

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> "type[ModelForm[Any]]":
        form = super().get_form(request, *args, **kwargs)
        if name := form.base_fields.get("name"):
            name.required = True
            name.help_text = "Players see this. The cards are dealt at random, and shown to nobody."
        if opens := form.base_fields.get("opens"):
            opens.validators.append(_not_long_past)
        return form

    @admin.display(description="deal")
    def title(self, deal: SealedDeal) -> str:
        return str(deal)

    @admin.display
    def state(self, deal: SealedDeal) -> str:
        if deal.withdrawn:
            return "Withdrawn"
        return "Open" if deal.opens <= timezone.now() else "Scheduled"

    @admin.display
    def page(self, deal: SealedDeal) -> str:
        url = deal.get_absolute_url()
        return format_html('<a href="{0}">{0}</a>', url) if self.state(deal) == "Open" else url

    @admin.display
    def results(self, deal: SealedDeal) -> str:
        return link_to_list(Result, "Results", deal=deal.pk)

    @admin.action(description="Withdraw", permissions=["change"])
    def withdraw(self, request: HttpRequest, chosen: QuerySet[SealedDeal]) -> None:
        self._set_withdrawn(request, chosen, True, "Withdrew")

    @admin.action(description="Reinstate", permissions=["change"])
    def reinstate(self, request: HttpRequest, chosen: QuerySet[SealedDeal]) -> None:
        self._set_withdrawn(request, chosen, False, "Reinstated")

    def _set_withdrawn(
        self, request: HttpRequest, chosen: QuerySet[SealedDeal], withdrawn: bool, verb: str
    ) -> None:
        changing = chosen.filter(withdrawn=not withdrawn)
        self.log_each(request, changing, f"{verb} the deal.")
        changed = changing.update(withdrawn=withdrawn)
        self.message_user(request, f"{verb} {count(changed, 'deal')}.")
