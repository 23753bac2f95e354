// What the table does between swaps: keeps focus, answers a tap at once, and runs the clock.
import { refreshTable } from "./connection.js";

const LONGEST_THINK = 90; // seconds, as on the server
export const table = () => document.getElementById("table");
let before = {};
let swapped = Date.now();

export function focusTable() {
  const target = table()?.querySelector("[data-focus], [autofocus]");
  (target ?? document.getElementById("table-prompt"))?.focus({ preventScroll: true });
}

addEventListener("htmx:beforeSwap", () => {
  const focused = document.activeElement;
  before = {
    table: table(),
    id: focused.id,
    inTable: focused === document.body || Boolean(focused.closest("#table")),
  };
});

addEventListener("htmx:afterSwap", () => {
  const now = table();
  if (now === before.table) return;
  const moved = now?.dataset.step !== before.table?.dataset.step;
  before.table = now;
  if (!now) return document.querySelector("[data-focus]")?.focus();
  if (moved) swapped = Date.now();
  document.dispatchEvent(new CustomEvent("table-swapped", { detail: now }));

  const hinted = now.querySelector(".hint");
  const lost = document.activeElement === document.body;
  if (!hinted && !before.inTable && !lost) return;
  const stays = !hinted && !(moved && "needed" in now.dataset) && before.id !== "table-prompt";
  const same = stays && before.id && document.getElementById(before.id);
  if (same) same.focus({ preventScroll: true });
  else focusTable();
});

addEventListener("submit", ({ target: form, submitter }) => {
  // With this, the server leaves the computer players' moves for the page to ask for one by one.
  if (form.elements.paced) form.elements.paced.value = "1";
  const busy = document.querySelector("#table .played");
  if (!busy && submitter?.matches("#table .slot:not(.barred)")) submitter.classList.add("played");
}, true);

// The second click of a double click would land on whatever the first one brought.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("#table button, #table a")) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

// Another device may have moved while this page was out of sight.
document.addEventListener("visibilitychange", () => {
  const choosing = document.querySelector("#table [type=checkbox]:checked");
  if (!document.hidden && !choosing && !table()?.dataset.sitting) refreshTable();
});

setInterval(() => {
  const clock = document.getElementById("clock");
  if (!clock || !table()) return;
  const { seconds, status } = table().dataset;
  const thinking = status === "playing" ? Math.min((Date.now() - swapped) / 1000, LONGEST_THINK) : 0;
  const total = Math.floor(Number(seconds) + thinking);
  const parts = [Math.floor(total / 3600), Math.floor(total / 60) % 60, total % 60];
  clock.textContent = parts.map((n) => String(n).padStart(2, "0")).join(":").replace(/^(00:)?0?/, "");
}, 500);

if (table() && document.activeElement === document.body) focusTable();
