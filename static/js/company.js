// For a page that other people change, a waiting room or a shared table: it asks what is new.
// `#pulse` says where to ask and how soon. An answer with nothing new is a 204.
import { panel } from "./panels.js";
import "./presence.js";
import "./attention.js";

const pulse = () => document.getElementById("pulse");
const asker = document.getElementById("page").appendChild(document.createElement("span"));
asker.dataset.background = "";
let timer;
let asked; // the #pulse that the request under way was made from
let pressing = false;

function ask() {
  clearTimeout(timer);
  if (asked) return;
  const { url, replaces } = pulse().dataset;
  asker.setAttribute("hx-target", replaces);
  asker.setAttribute("hx-swap", "outerHTML");
  asked = pulse();
  htmx.ajax("get", url, { source: asker }).catch(() => {});
}

function askLater() {
  clearTimeout(timer);
  const { wait, hiddenWait } = pulse().dataset;
  timer = setTimeout(ask, document.hidden ? hiddenWait : wait);
}

// An answer is dropped if the page has moved on by itself, or if it would take away a control
// between the press and the release. The next request makes up for it.
asker.addEventListener("htmx:beforeOnLoad", (event) => {
  const { xhr } = event.detail;
  const busy = pressing || document.querySelector("[data-sending]");
  const unwanted = busy || asked !== pulse();
  if (xhr.status === 200 && unwanted && !xhr.getResponseHeader("HX-Redirect"))
    event.preventDefault();
});

// After a failure it is connection.js that asks again.
asker.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (!xhr.status || xhr.status >= 400) return;
  asked = undefined;
  askLater();
});

document.addEventListener("table-swapped", askLater);
document.addEventListener("visibilitychange", () => document.hidden || ask());
document.addEventListener("table-changed", () => {
  panel().close();
  ask();
});
addEventListener("pointerdown", ({ button }) => (pressing = !button));
for (const type of ["pointerup", "pointercancel", "contextmenu", "change", "blur"]) {
  addEventListener(type, () => (pressing = false));
}
askLater();
