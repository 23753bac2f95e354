// A ranked Challenge sitting: reports when its page is hidden, and keeps the screen awake.
import { table } from "./table.js";

const isRanked = () => table()?.dataset.sitting === "ranked" && table().dataset.beacon;
let hiddenAt; // the beacon address of the sitting that was hidden
let awake;

function report() {
  if (!isRanked()) return;
  hiddenAt = table().dataset.beacon;
  navigator.sendBeacon(hiddenAt, new FormData(table().querySelector("form.holding")));
}

async function keepAwake() {
  if (!isRanked()) return awake?.then((lock) => lock?.release());
  awake ??= navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", () => document.hidden && report());
addEventListener("pagehide", report);

// The beacon may have been lost, so every later move says it again.
addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post" && hiddenAt && hiddenAt === isRanked()) detail.parameters.hidden = "1";
});

document.addEventListener("table-swapped", () => {
  if (document.hidden) report();
  keepAwake();
});
