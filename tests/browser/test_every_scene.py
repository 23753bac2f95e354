"""Every page, phase and panel: accessible, and fitting every screen.

Set SCREENSHOTS to a folder to keep a picture of each, at each size.
"""

import os
from functools import partial
from pathlib import Path
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe

from games.engine.hand import shuffled_deal
from games.play import matches, moves
from tests.browser import scenes

# The last is a 1280x800 window at 200% zoom.
SIZES = [(360, 640), (844, 390), (768, 1024), (1280, 800), (640, 400)]
WCAG_AA = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}

FAULTS = Path(__file__).with_name("layout_faults.js").read_text()


@pytest.mark.parametrize("part", scenes.PARTS)
def test_every_scene_is_accessible_and_fits(new_page, frozen, monkeypatch, part):
    for dealing in (matches, moves):
        monkeypatch.setattr(dealing, "shuffled_deal", partial(shuffled_deal, random=Random(0)))
    page, axe, faults = new_page(reduced_motion="reduce"), Axe(), []
    folder = os.environ.get("SCREENSHOTS")
    for name in scenes.everything(page, part):
        for width, height in reversed(SIZES):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("scrollTo(0, 0)")
            faults += [f"{name} at {width}x{height}: {fault}" for fault in page.evaluate(FAULTS)]
            if folder:
                page.screenshot(path=Path(folder, f"{width}x{height}", f"{name}.png"))
        for violation in axe.run(page, options=WCAG_AA).response["violations"]:
            targets = [node["target"] for node in violation["nodes"]][:3]
            faults.append(f"{name}: {violation['id']} at {targets}")
    assert not faults, "\n".join(faults)
