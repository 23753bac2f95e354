// Says when a request fails, and repeats it. That is safe: a move carries the step that it saw.
const banner = document.getElementById("trouble");
let failures = 0;
let retry;

function show(message) {
  banner.firstElementChild.textContent = message;
  banner.hidePopover();
  banner.showPopover(); // shown anew, so that it is above any panel
}

function failed({ detail: { requestConfig: request, xhr } }) {
  const ours = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const passing = !xhr.status || xhr.status > 500;
  if (!passing) return show(ours ? xhr.responseText : "Something went wrong.");
  show(`Connection lost. ${ours ? xhr.responseText : "Your game is saved."} Trying again…`);
  clearTimeout(retry);
  retry = setTimeout(() => repeat(request), Math.min(500 * 2 ** failures++, 4000));
}

function repeat({ verb, path, elt, formData }) {
  if (!elt.isConnected) return banner.hidePopover();
  htmx.ajax(verb, path, { source: elt, values: formData }).catch(() => {});
}

for (const name of ["sendError", "timeout", "responseError"]) addEventListener(`htmx:${name}`, failed);

addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  if (xhr.status >= 400) return;
  failures = 0;
  banner.hidePopover();
  // The failed request may have been the table's own, and this answer only a panel's.
  if (retry && xhr.responseURL && !xhr.responseText.includes('id="table"')) refreshTable();
  retry = clearTimeout(retry);
});

export function refreshTable() {
  document.getElementById("refresh")?.dispatchEvent(new Event("refresh"));
}

// Back may bring a page out of memory with no request, and its table would be stale.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Every page with a form sets this cookie.
if (document.querySelector("[name=csrfmiddlewaretoken]") && !document.cookie.includes("csrftoken")) {
  show("Cookies are blocked. Cardsite needs them to save your games: allow them for this site.");
}
