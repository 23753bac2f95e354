"""Times a deal's Top 10 page with 100 and with 100,000 results, for a viewer who is last.

python -m tests.bench.top_ten
"""

import random
from collections import Counter

from tests.bench.in_turn import analyse, medians, run

SIZES = (100, 100_000)
LIMIT = 2.0


def fill(deal, size, rng):
    """Other players' results, each with a player, a match, a seat and a sitting."""
    from games.models import Match, Participant, Player, Result, ResultCount, Sitting

    players = Player.objects.bulk_create([Player() for _ in range(size)], 2000)
    matches = [
        Match(
            game="spades",
            kind="challenge",
            status="finished",
            opponents=rng.choice(["learner", "careful", "expert"]),
            ns_score=round(rng.gauss(150, 150)),
            ew_score=round(rng.gauss(100, 150)),
        )
        for _ in players
    ]
    Match.objects.bulk_create(matches, 2000)
    seats = zip(matches, players, strict=True)
    Participant.objects.bulk_create(
        [Participant(match=match, player=player, seat_name="S") for match, player in seats], 2000
    )
    sittings = [Sitting(match=m, deal=deal, deal_key=deal.key, players_version=1) for m in matches]
    Sitting.objects.bulk_create(sittings, 2000)
    results = [
        Result(
            sitting_id=m.pk,
            deal=deal,
            opponents=m.opponents,
            score=m.ns_score,
            margin=m.ns_score - m.ew_score,
        )
        for m in matches
    ]
    Result.objects.bulk_create(results, 2000)
    counts = Counter(
        (measure, getattr(result, measure), result.opponents)
        for result in results
        for measure in ("score", "margin")
    )
    ResultCount.objects.bulk_create(
        ResultCount(deal=deal, measure=measure, value=value, opponents=opponents, count=count)
        for (measure, value, opponents), count in counts.items()
    )


def measure():
    from django.db import connection

    from games.models import SealedDeal
    from tests.challenge.sittings import ranked_result
    from tests.visitor import Visitor

    visitor, rng, urls = Visitor(), random.Random(0), []
    visitor.get("/")
    for size in SIZES:
        deal = SealedDeal.objects.create()
        fill(deal, size - 1, rng)
        ranked_result(deal, -2000, -3000, token=visitor.token)
        urls.append(deal.get_absolute_url())
        places = [row.td.text for row in visitor.get(urls[-1]).select("tr.mine")]
        assert places == [str(size)] * 2, places
    analyse()
    ratios = []
    for query in ("", "?opponents=careful"):
        few, many = medians([(visitor, url + query) for url in urls])
        ratios.append(many / few)
        print(
            f"{connection.vendor} {query or 'unfiltered'}: {few:.1f} ms with {SIZES[0]:,} results, "
            f"{many:.1f} ms with {SIZES[1]:,}: {many / few:.2f} times"
        )
    return max(ratios)


if __name__ == "__main__":
    run(measure, LIMIT)
