"""Every page, phase and panel: accessible, and fitting every screen.

Set SCREENSHOTS to a folder to keep a picture of each, at each size.
"""

import os
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser import scenes

# The last is a 1280x800 window at 200% zoom.
SIZES = [(360, 640), (844, 390), (768, 1024), (1280, 800), (640, 400)]
WCAG_AA = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}

FAULTS = """() => {
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const panel = document.querySelector("#panel[open] .panel-body");
  if (panel?.scrollWidth > panel?.clientWidth) faults.push("the panel scrolls sideways");
  if (panel || !document.getElementById("table")) return faults;

  const name = (element) => element.id || element.dataset.card || element.className;
  const parts = ".screen :is(.slot .face, button, .button, select, .side, .seat, .facts, .record, .chooser)";
  for (const element of document.querySelectorAll(parts)) {
    const box = element.getBoundingClientRect();
    const outside = box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    if (outside && !element.closest(".sheet")) faults.push(`${name(element)} is off the screen`);
  }
  for (const element of document.querySelectorAll("#table :is(.side, .seat, .chooser)"))
    if (element.scrollWidth > element.clientWidth + 1 && !element.querySelector(".held")?.offsetWidth)
      faults.push(`${name(element)} overflows`);
  const chooser = document.querySelector("#table .chooser")?.getBoundingClientRect();
  for (const element of chooser ? document.querySelectorAll("#table :is(.seat, .side, .prompt p)") : []) {
    const box = element.getBoundingClientRect();
    if (Math.min(box.right, chooser.right) - Math.max(box.left, chooser.left) > 3 &&
        Math.min(box.bottom, chooser.bottom) - Math.max(box.top, chooser.top) > 3)
      faults.push(`the chooser covers ${name(element)}`);
  }
  for (const slot of document.querySelectorAll("#table .slot")) {
    const { left, top } = slot.getBoundingClientRect();
    const corners = [[1, 1], [39, 1], [1, 35], [39, 35], [20, 43]];
    const size = slot.offsetWidth >= 40 && slot.offsetHeight >= 44;
    const lifted = document.querySelector("#table .slot:is(.marked, :focus-visible, :hover, :has(:checked))");
    const own = ([x, y]) => (lifted && y > 35) || document.elementFromPoint(left + x, top + y)?.closest(".slot") === slot;
    if (!size || !corners.every(own)) faults.push(`${name(slot)} has no 40x44 target`);
  }
  return faults;
}"""


@pytest.mark.parametrize("part", scenes.PARTS)
def test_every_scene_is_accessible_and_fits(new_page, frozen, part):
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
