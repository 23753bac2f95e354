"""Times the admin's pages on a site with a million finished hands.

    python -m tests.bench.admin_lists [--hands N] [--plans]
    scripts/with-postgres python -m tests.bench.admin_lists

The rows are copies of one real match and hand, spread over a hundred days: ten hands a match, five
matches a player, and a ranked result for one match in five. A million hands take 7 GB of disk.
"""

import argparse
import logging
import os
import statistics
import tempfile
import time
from datetime import timedelta
from uuid import uuid4

import django
from django.core.management import call_command
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.hosting.running import Site, new_database

HANDS_A_MATCH, MATCHES_A_PLAYER, DAYS, RUNS = 10, 5, 100, 5
OF_MATCHES = 'FROM "games_match"'


def copies(row, changes):
    fields = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    rows = (type(row)(**fields | {"id": None} | change) for change in changes)
    return type(row).objects.bulk_create(rows, 2000)


def fill(hands):
    from games.challenge.deals import todays_deal
    from games.models import Kind, Participant, Player, Result, Sitting, Status
    from games.registry import GAMES
    from tests.matches import advance, hands_played, new_match

    match, deal = advance(new_match(), hands_played(1)), todays_deal("spades")
    total, now = hands // HANDS_A_MATCH, timezone.now()
    players = Player.objects.bulk_create(
        Player(name=f"Player {number}") for number in range(total // MATCHES_A_PLAYER)
    )

    def varied(number):
        when = now - timedelta(days=DAYS) * (1 - number / total)
        return {
            "id": uuid4(),
            "game": list(GAMES)[number % len(GAMES)],
            "kind": Kind.ORDINARY if number % MATCHES_A_PLAYER else Kind.CHALLENGE,
            "status": Status.FINISHED,
            "started": when,
            "updated": when,
        }

    matches = copies(match, map(varied, range(total)))
    Participant.objects.bulk_create(
        Participant(match=copy, player=players[number // MATCHES_A_PLAYER], seat_name="S")
        for number, copy in enumerate(matches)
    )
    sittings = Sitting.objects.bulk_create(
        Sitting(match=copy, deal=deal, deal_key=deal.key, players_version=1)
        for copy in matches[::MATCHES_A_PLAYER]
    )
    Result.objects.bulk_create(
        Result(sitting=sitting, deal=deal, opponents="careful", score=200, margin=50)
        for sitting in sittings
    )
    copy_hands(match.hands.get())
    return matches[0]


def copy_hands(played):
    """In SQL, since a million model instances would take minutes."""
    fields = [field.column for field in played._meta.concrete_fields]
    same = [column for column in fields if column not in ("id", "match_id", "number")]
    with connection.cursor() as cursor:
        for number in range(1, HANDS_A_MATCH + 1):
            cursor.execute(
                f"INSERT INTO games_playedhand (match_id, number, {', '.join(same)}) "
                f"SELECT m.id, {number}, {', '.join(f'h.{column}' for column in same)} "
                "FROM games_match m, games_playedhand h "
                f"WHERE h.id = {played.pk} AND m.id <> h.match_id ORDER BY m.id"
            )
        if connection.vendor == "postgresql":  # which does this by itself before long
            cursor.execute("ANALYZE")


def pages(match):
    player = match.players.get()
    return {
        "Front page": "",
        "Players": "games/player/",
        "Players, search": "games/player/?q=Player+1234",
        "Players, reset names": "games/player/?name_reset=1",
        "Deleting a player": f"games/player/{player.pk}/delete/",
        "Matches": "games/match/",
        "Matches, page 100": "games/match/?p=100",
        "Matches of one game": "games/match/?game=euchre",
        "Matches, a filter that finds none": "games/match/?status=abandoned",
        "Matches of one player": f"games/match/?players={player.pk}",
        "Matches, search": "games/match/?q=Player+1234",
        "Matches, vague search": "games/match/?q=a",
        "A match": f"games/match/{match.pk}/change/",
        "Finished hands": "games/playedhand/",
        "A finished hand": f"games/playedhand/{match.hands.first().pk}/change/",
        "Sealed deals": "games/sealeddeal/",
        "Results": "games/result/",
        "Results of one deal": f"games/result/?deal={match.sitting.deal_id}",
        "Results, hidden": "games/result/?hidden=1",
        "Results, search": "games/result/?q=Player+1234",
    }


def milliseconds(client, path):
    began = time.perf_counter()
    assert client.get(path, SERVER_NAME="localhost").status_code == 200, path
    return 1000 * (time.perf_counter() - began)


def print_plans(client, path):
    with CaptureQueriesContext(connection) as captured:
        milliseconds(client, path)
    for sql in [query["sql"] for query in captured if OF_MATCHES in query["sql"]]:
        with connection.cursor() as cursor:
            cursor.execute(f"{connection.ops.explain_query_prefix()} {sql}")
            print(*(f"    {row[-1]}" for row in cursor.fetchall()), "", sep="\n")


def run(hands, plans):
    from tests.admin.staff import Operator

    call_command("migrate", verbosity=0)
    with transaction.atomic():
        match = fill(hands)
    client = Operator().client
    logging.disable(logging.INFO)
    print(f"{connection.display_name}, {hands:,} hands: median milliseconds")
    for title, path in pages(match).items():
        median = statistics.median(milliseconds(client, f"/admin/{path}") for _ in range(RUNS))
        print(f"{title:36}{median:6.0f}", flush=True)
        if plans and title.startswith(("Front page", "Matches")):
            print_plans(client, f"/admin/{path}")
    connection.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=1_000_000)
    parser.add_argument("--plans", action="store_true", help="show how matches are queried")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, new_database() as url:
        environment = Site(folder, url).environment
        os.environ.update(environment, DJANGO_SETTINGS_MODULE="cardsite.settings")
        django.setup()
        run(options.hands, options.plans)


if __name__ == "__main__":
    main()
