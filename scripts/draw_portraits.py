#!/usr/bin/env python3
"""Draws static/img/portraits/. Each portrait fills a circle of radius 50 about the origin.

A computer player wears one star as Learner, two as Careful and three as Expert.
"""

from pathlib import Path

INK, CREAM, WHITE, PINK, GOLD = "#2a2320", "#fbf0da", "#fffdf8", "#eba5a0", "#f6cd62"
STAR = "M0-7L2.1-2.6L6.9-2L3.4 1.4L4.3 6.2L0 3.9L-4.3 6.2L-3.4 1.4L-6.9-2L-2.1-2.6Z"


def shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def line(path: str, colour: str = INK, width: float = 1.6) -> str:
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
    return f'<path d="{path}" fill="none" {pen}/>'


def oval(x: float, y: float, across: float, down: float, fill: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="{fill}"/>'


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def pair(*parts: str) -> str:
    """Something on the right of the face, and its mirror image."""
    right = "".join(parts)
    return f'{right}<g transform="scale(-1 1)">{right}</g>'


def eyes(x: float, y: float, radius: float = 3.6) -> str:
    glints = "".join(disc(side + 1.1, y - 1.2, 1.2, WHITE) for side in (x, -x))
    return pair(disc(x, y, radius, INK)) + glints


def muzzle(y: float, nose: str = INK, size: float = 5) -> str:
    tip = shape(
        f"M{-size} {y}Q0 {y - 3} {size} {y}Q3 {y + 5} 0 {y + 5}Q-3 {y + 5} {-size} {y}", nose
    )
    return pair(line(f"M0 {y + 5}V{y + 7}Q3 {y + 11} 7 {y + 8}")) + tip


def sitter(wall: str, coat: str) -> str:
    return disc(0, 0, 51, wall) + shape("M-40 50C-38 28-20 20 0 20S38 28 40 50Z", coat)


RABBIT = (
    sitter("#9cc7a4", "#4f7fb0"),
    pair(
        shape("M3-14C-1-34 6-49 15-48C24-46 23-28 16-11Z", "#eee2d0"),
        shape("M8-17C6-31 10-42 14-42C19-40 18-28 13-16Z", PINK),
    ),
    shape("M0-20C16-20 23-8 26 6C29 22 14 30 0 30S-29 22-26 6C-23-8-16-20 0-20Z", "#f7eee0"),
    pair(oval(17, 12, 5, 3.5, "#f4c4ba")),
    eyes(11, 1),
    shape("M-3.5 18H3.5V25H-3.5Z", WHITE),
    muzzle(9, "#d9777a", 4),
)
DUCKLING = (
    sitter("#8fc3d9", "#d9695a"),
    shape("M-5-26C-12-34-8-39-3-32C-3-44 5-43 3-32C9-38 14-33 6-26Z", "#f7cf4d"),
    oval(0, 0, 29, 29, "#fadb62"),
    pair(oval(20, 8, 5, 3.5, "#f6b26b")),
    eyes(13, -4),
    oval(0, 15, 11, 6, "#d96f23"),
    shape("M-16 12C-9 9-7 2 0 2S9 9 16 12C12 18-12 18-16 12Z", "#f29335"),
    pair(disc(2.6, 7, 0.9, "#9a4a14")),
)
BADGER = (
    sitter("#d9b36c", "#4d6b48"),
    pair(disc(23, -23, 9, WHITE), disc(23, -23, 6, "#3a3735")),
    shape("M0-30C20-30 31-14 34 6C28 20 12 31 0 31S-28 20-34 6C-31-14-20-30 0-30Z", "#f5f1e8"),
    pair(
        shape("M7-29Q17-28 23-21C25-4 17 12 8 20C5 6 5-12 7-29Z", "#3a3735"),
        disc(14, -3, 4.8, "#d8d2c6"),
    ),
    eyes(14, -3, 3.4),
    muzzle(16, size=6.5),
)
BEAR = (
    sitter("#b9cfa0", "#8c3b3b"),
    pair(disc(22, -24, 11, "#80532f"), disc(22, -24, 6, "#c9986a")),
    shape("M0-29C19-29 30-14 31 4C32 21 16 31 0 31S-32 21-31 4C-30-14-19-29 0-29Z", "#94633a"),
    oval(0, 14, 15, 13, "#e8c9a0"),
    pair(line("M8-13Q13-16 18-13", "#5e3b1f", 2)),
    eyes(13, -4),
    muzzle(8, size=6.5),
)
OWL = (
    sitter("#46628f", "#6b4a2f"),
    shape("M0-27Q14-29 30-39Q33-28 30-19C42 8 26 32 0 32S-42 8-30-19Q-33-28-30-39Q-14-29 0-27Z",
          "#a0713f"),
    pair(disc(14, -2, 17, CREAM)),
    shape("M-27-24Q0-30 27-24Q8-21 0-6Q-8-21-27-24Z", "#7a5230"),
    pair(disc(14, -2, 10.5, "#5d3f22"), disc(14, -2, 9, "#f5b83d")),
    eyes(14, -2, 5.4),
    shape("M0 3Q6 5 5 10L0 20L-5 10Q-6 5 0 3Z", "#e08a2c"),
    pair(line("M8 23Q11 27 14 22M18 19Q21 22 23 17", CREAM)),
)  # fmt: skip
FOX = (
    sitter("#3f7a78", "#33304f"),
    pair(
        shape("M6-21Q16-36 29-41Q35-24 28-7Z", "#d96a28"), shape("M15-21L26-33Q28-23 25-14Z", INK)
    ),
    shape("M0-25C18-25 28-12 37 9C24 16 12 31 0 31S-24 16-37 9C-28-12-18-25 0-25Z", "#ea8035"),
    pair(shape("M37 9C24 16 12 31-1 31V22C6 18 7 2 19 2Q29 2 37 9Z", CREAM)),
    pair(shape("M7 0Q11-9 21-7Q18 2 7 0Z", INK), disc(14.5, -4.5, 1.2, WHITE)),
    oval(0, 22, 5.5, 4.2, INK),
)
CAT = (
    sitter("#b07a9b", "#25444f"),
    pair(shape("M7-23Q17-35 28-38Q33-24 29-8Z", "#4b4f5c"), shape("M15-22L25-31L26-16Z", PINK)),
    shape("M0-26C20-26 31-12 33 6C32 21 15 30 0 30S-32 21-33 6C-31-12-20-26 0-26Z", "#5b606e"),
    shape("M0-6C4 6 16 9 16 18C15 27 6 30 0 30S-15 27-16 18C-16 9-4 6 0-6Z", WHITE),
    pair(shape("M6 0Q11-12 23-6Q20 6 6 0Z", "#cfe06a"), oval(14.5, -3, 2.2, 4.8, INK)),
    pair(line("M17 13L38 9M17 17L37 19", WHITE, 1), line("M5-24V-17", "#3b3e49", 2.4)),
    muzzle(10, "#d9777a", 4),
)
MANE = "".join(
    f'<ellipse cy="-29" rx="12" ry="13" fill="#a9572a" transform="rotate({turn})"/>'
    for turn in range(0, 360, 36)
)
LION = (
    sitter("#f3e2b3", "#27506e"),
    MANE,
    pair(disc(19, -19, 7.5, "#eeb553"), disc(19, -19, 4, "#a9572a")),
    shape("M0-24C17-24 25-12 25 2C25 18 12 29 0 29S-25 18-25 2C-25-12-17-24 0-24Z", "#f4c466"),
    oval(0, 22, 7, 6, CREAM),
    pair(oval(6, 14, 8.5, 7.5, CREAM)),
    eyes(11, -3, 3.3),
    muzzle(7, "#6b3420", 6),
)

PANDA = (
    sitter("#e9b8a4", "#3f7a78"),
    pair(disc(23, -23, 11, INK)),
    shape("M0-28C19-28 31-13 32 4C33 21 16 31 0 31S-33 21-32 4C-31-13-19-28 0-28Z", WHITE),
    pair(shape("M6-6C8-15 19-13 22-4C25 6 18 10 12 6Q5 2 6-6Z", INK), disc(13, -4, 4.6, WHITE)),
    eyes(13, -4, 3.2),
    muzzle(11),
)
FROG = (
    sitter("#cfe3ee", "#8c3b3b"),
    pair(disc(17, -18, 13, "#6fae4f")),
    oval(0, 6, 35, 25, "#6fae4f"),
    shape("M-30 14Q0 26 30 14C24 27 12 31 0 31S-24 27-30 14Z", "#d5e8a4"),
    pair(disc(17, -18, 8.5, WHITE), oval(24, 5, 4.5, 3, "#f0a898"), disc(4, 0, 1.2, INK)),
    eyes(17, -18, 4.6),
    line("M-19 11Q0 25 19 11", width=2),
)
DOG = (
    sitter("#c9bfe3", "#4d6b48"),
    shape("M0-29C17-29 25-16 26 2C27 20 15 31 0 31S-27 20-26 2C-25-16-17-29 0-29Z", "#dba463"),
    shape("M0-27C4-18 3 0 13 8C20 20 11 31 0 31S-20 20-13 8C-3 0-4-18 0-27Z", CREAM),
    pair(shape("M15-27C30-29 40-10 39 8C38 20 27 19 25 8C24-6 22-17 15-27Z", "#6b3f22")),
    oval(0, 24, 4.5, 5.5, "#d9777a"),
    eyes(12, -5),
    muzzle(9, size=6.5),
)

# A person is the lion, unless they sit with friends in another seat than South.
PEOPLE = {"person": LION, "person-west": FROG, "person-north": PANDA, "person-east": DOG}
# By level, and then by place at the table.
CAST = {
    "learner": {"left": RABBIT, "right": DUCKLING},
    "careful": {"left": BADGER, "right": BEAR},
    "expert": {"left": FOX, "top": OWL, "right": CAT},
}


def stars(count: int) -> str:
    band = shape("M-40 33Q0 27 40 33V51H-40Z", "#1d1a18")
    places = (15 * place - 7.5 * (count - 1) for place in range(count))
    return band + "".join(
        f'<path d="{STAR}" fill="{GOLD}" transform="translate({x:g} 39.5)"/>' for x in places
    )


def portraits() -> dict[str, str]:
    drawings = {name: "".join(parts) for name, parts in PEOPLE.items()}
    for count, (level, places) in enumerate(CAST.items(), start=1):
        drawings |= {f"{level}-{at}": "".join(parts) + stars(count) for at, parts in places.items()}
    return drawings


if __name__ == "__main__":
    for name, art in portraits().items():
        drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">{art}</svg>\n'
        (Path(__file__).parents[1] / f"static/img/portraits/{name}.svg").write_text(drawing)
