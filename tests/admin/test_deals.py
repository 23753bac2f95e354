from datetime import timedelta

from django.utils import timezone

from games.models import SealedDeal

ADD = "/admin/games/sealeddeal/add/"


def opening(days):
    moment = timezone.now() + timedelta(days=days)
    return {"opens_0": f"{moment:%Y-%m-%d}", "opens_1": f"{moment:%H:%M:%S}"}


def test_a_scheduled_deal_is_a_404_until_it_opens(operator, visitor):
    operator.post(ADD, name="Club night", **opening(2))
    deal = SealedDeal.objects.get()
    assert "Scheduled" in operator.rows("/admin/games/sealeddeal/")[0]
    assert visitor.get(deal.get_absolute_url()).status == 404

    operator.post(f"/admin/games/sealeddeal/{deal.pk}/change/", name="Club night", **opening(0))

    assert len(visitor.sit(deal.get_absolute_url()).cards) == 13
    assert SealedDeal.objects.get(pk=deal.pk).hands == deal.hands


def test_a_deal_needs_a_name(operator):
    assert "This field is required" in operator.post(ADD, name="", **opening(0)).words
    assert not SealedDeal.objects.exists()


def test_a_slip_in_the_date_does_not_publish_a_deal(operator):
    assert "That time has passed" in operator.post(ADD, name="Club night", **opening(-1)).words
    assert not SealedDeal.objects.exists()


def test_a_deal_that_has_opened_cannot_be_put_off(operator, deal):
    operator.post(f"/admin/games/sealeddeal/{deal.pk}/change/", withdrawn="on", **opening(3))
    changed = SealedDeal.objects.get(pk=deal.pk)
    assert (changed.opens, changed.withdrawn) == (deal.opens, True)


def test_withdrawing_a_deal_can_be_undone(operator, visitor, deal):
    operator.act("sealeddeal", "withdraw", deal)
    assert visitor.get(deal.get_absolute_url()).status == 404
    assert len(operator.rows("/admin/games/sealeddeal/?withdrawn=1")) == 1
    operator.act("sealeddeal", "reinstate", deal)
    assert visitor.get(deal.get_absolute_url()).status == 200
