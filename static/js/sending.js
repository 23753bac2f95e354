// While a move is on its way, or is being tried again, the table takes no other. So what it shows
// as played is what will be played.
import { table } from "./table.js";

const CHOICES = "input:not([type=hidden]), select";
const isSending = () => table()?.hasAttribute("data-sending");

function hold(sending) {
  table().toggleAttribute("data-sending", sending);
  for (const choice of table().querySelectorAll(CHOICES)) choice.disabled = sending;
  if (!sending) table().querySelector(".played")?.classList.remove("played");
}

addEventListener("htmx:beforeSend", ({ detail: { elt, requestConfig } }) => {
  if (requestConfig.verb !== "post" || !table()?.contains(elt)) return;
  requestConfig.triggeringEvent?.submitter?.closest(".slot:not(.barred)")?.classList.add("played");
  hold(true);
});

// An answer with a table replaces this one. Any other answer that is final frees it again.
addEventListener("htmx:afterRequest", ({ detail: { elt, xhr } }) => {
  if (table()?.contains(elt) && xhr.status >= 400 && xhr.status < 500) hold(false);
});

for (const type of ["click", "submit"]) {
  addEventListener(
    type,
    (event) => {
      if (!isSending() || !event.target.closest("#table form")) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
}
