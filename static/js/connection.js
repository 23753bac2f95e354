// Says when a request fails, and repeats it. That is safe: a move carries the step that it saw.
const banner = document.getElementById("trouble");
const retries = new WeakMap(); // by element, so that only its latest request is repeated
let failures = 0;
let showing = false;

function show(message, retrying) {
  banner.firstElementChild.textContent = message;
  banner.lastElementChild.hidden = retrying;
  raise();
  if (!retrying) banner.lastElementChild.focus();
}

// Everything outside an open dialog is inert, so the banner moves into it, and out again after.
function raise() {
  (document.querySelector("dialog[open]") ?? document.body).append(banner);
  banner.showPopover();
  showing = true;
}

const followDialog = () => showing && setTimeout(() => showing && raise());
addEventListener("close", followDialog, true);

function failed({ detail: { requestConfig: request, xhr } }) {
  const ours = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  const passing = !xhr.status || xhr.status >= 500;
  if (!passing) return show(ours ? xhr.responseText : "Something went wrong.", false);
  show(`Connection lost. ${ours ? xhr.responseText : "Your game is saved."} Trying again…`, true);
  clearTimeout(retries.get(request.elt));
  retries.set(
    request.elt,
    setTimeout(() => repeat(request), Math.min(500 * 2 ** failures++, 4000)),
  );
}

function repeat({ verb, path, elt, formData }) {
  if (elt.isConnected) htmx.ajax(verb, path, { source: elt, values: formData }).catch(() => {});
}

for (const name of ["sendError", "timeout", "responseError"])
  addEventListener(`htmx:${name}`, failed);

addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, elt } }) => {
  clearTimeout(retries.get(elt));
  if (xhr.status >= 400) return;
  failures = 0;
  showing = false;
  document.body.append(banner); // moving it also hides it
});

// Back may bring a page out of memory with no request, and its table would be stale.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Every page with a form sets this cookie.
if (
  document.querySelector("[name=csrfmiddlewaretoken]") &&
  !document.cookie.includes("csrftoken")
) {
  show(
    "Cookies are blocked. Cardsite needs them to save your games: allow them for this site.",
    false,
  );
}
