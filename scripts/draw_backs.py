#!/usr/bin/env python3
"""Draws the card backs, static/img/back-*.svg. A card is 50 by 70."""

from pathlib import Path

CREAM, GOLD = "#fbf3df", "#ecc565"


def tiled(width: int, height: int, tile: str) -> str:
    return (
        f'<pattern id="tile" x="25" y="35" width="{width}" height="{height}" '
        f'patternUnits="userSpaceOnUse">{tile}</pattern>'
        '<rect x="4" y="4" width="42" height="62" rx="2" fill="url(#tile)"/>'
    )


def lattice() -> str:
    tile = f'<path d="M0 0L10 14M10 0L0 14" stroke="{CREAM}" stroke-width=".9" opacity=".75"/>'
    return tiled(10, 14, tile) + f'<path d="M25 21L35 35L25 49L15 35Z" fill="{GOLD}"/>'


def waves() -> str:
    crests = "M0 5A7 5 0 0 1 14 5M-7 11A7 5 0 0 1 7 11A7 5 0 0 1 21 11"
    return tiled(14, 12, f'<path d="{crests}" fill="none" stroke="#bfdcf2" stroke-width="1.2"/>')


def sunburst() -> str:
    rays = '<circle cx="21" cy="31" r="20" fill="none" stroke-width="40" pathLength="32"'
    return (
        f'<svg x="4" y="4" width="42" height="62">{rays} stroke="{GOLD}" '
        'stroke-dasharray=".7 1.3"/></svg>'
        f'<circle cx="25" cy="35" r="8" fill="{GOLD}" stroke="#27222b" stroke-width="3"/>'
    )


def back(ground: str, pattern: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 70">'
        f'<rect width="50" height="70" rx="5" fill="{CREAM}"/>'
        f'<rect x="4" y="4" width="42" height="62" rx="2" fill="{ground}"/>{pattern}</svg>\n'
    )


if __name__ == "__main__":
    for draw, ground in ((lattice, "#a3302c"), (waves, "#21508c"), (sunburst, "#27222b")):
        path = Path(__file__).parents[1] / f"static/img/back-{draw.__name__}.svg"
        path.write_text(back(ground, draw()))
