// Opens the dialog when a panel arrives, and looks after focus within it.
import { focusTable } from "./table.js";

export const panel = () => document.getElementById("panel");

addEventListener("htmx:afterSwap", ({ target: body }) => {
  if (!body.matches(".panel-body")) return;
  const heading = body.querySelector("h1");
  const dialog = body.closest("dialog");
  const stepped = dialog?.open !== false && body.contains(document.activeElement);
  dialog?.setAttribute("aria-label", heading.textContent);
  if (dialog && !dialog.open) dialog.showModal();
  if (!stepped || document.activeElement === body) {
    body.scrollTop = 0;
    const first = body.querySelector(":not([inert] *)[data-focus]");
    (first ?? heading).focus({ preventScroll: true });
  }
  // The page's own live region is inert behind a dialog, so the dialog has one too.
  const words = body.querySelector("[data-announce]")?.textContent;
  const region = dialog?.querySelector("[aria-live]") ?? document.getElementById("announcer");
  if (words) region.textContent = words;
});

addEventListener("close", ({ target: dialog }) => {
  if (dialog.open) return;
  const body = dialog.querySelector(".panel-body");
  htmx.trigger(body, "htmx:abort");
  // This also stops a lesson. Settings stay, since a change may still be on its way.
  if (!body.querySelector("form.settings")) body.replaceChildren();
  if (document.activeElement === document.body || dialog.contains(document.activeElement)) focusTable();
}, true);

addEventListener("click", (event) => {
  const closes = event.target === panel() || event.target.closest("dialog [data-close]");
  if (!closes) return;
  event.preventDefault();
  panel().close();
});
