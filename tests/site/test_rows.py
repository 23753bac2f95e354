"""The hand-written queries, held equal to the ORM on either database."""

from games.models import Match, Player
from games.models.rows import match_of_device


def typed(match):
    values = {field.attname: getattr(match, field.attname) for field in Match._meta.concrete_fields}
    return {name: (type(value), value) for name, value in values.items()}


def test_a_match_is_read_as_the_orm_reads_it(visitor):
    visitor.step(visitor.step(visitor.start()))
    Player.objects.update(settings={"pace": "fast"})
    stored = Match.objects.get()

    read = match_of_device(stored.pk, stored.player.devices.get().token_hash)

    assert typed(read) == typed(stored)
    assert (read.step, read.player, read.player.preferences.pace) == (2, stored.player, "fast")
    assert match_of_device(stored.pk, "another device") is None
