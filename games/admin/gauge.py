"""How near its limit the site is, in an operator's words."""

from typing import NamedTuple

from games import load

NEAR = 0.7  # of the workers' time; beyond this, answers begin to wait for each other


class Gauge(NamedTuple):
    percent: int
    requests: int
    milliseconds: int
    verdict: str


def read_gauge() -> Gauge | None:
    now = load.now()
    if now is None:
        return None
    if now.is_too_high:
        verdict = "The site is past its limit, and is turning new matches away."
    else:
        verdict = (
            "The site is near its limit." if now.occupied > NEAR else "There is room to spare."
        )
    return Gauge(round(100 * now.occupied), round(now.requests), round(1000 * now.wait), verdict)
