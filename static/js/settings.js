// Applies settings at once. They are kept as data attributes on <html>, where CSS reads them too.
const settings = document.documentElement.dataset;
const SWITCHES = { music: "music", effects: "effects", reduced_motion: "reducedMotion", four_colours: "fourColours" };
let music;

async function tuneMusic() {
  const wanted = () => settings.music === "on" && !document.hidden;
  if (wanted()) music ??= import("./music.js");
  (await music)?.setPlaying(wanted());
}

async function playEffect(name) {
  if (name && settings.effects === "on" && !document.hidden) (await import("./effects.js")).play(name);
}

function followSystem() {
  const form = document.querySelector("form.settings");
  if (!form || settings.reducedMotion !== "system") return;
  const reduces = matchMedia("(prefers-reduced-motion: reduce)").matches;
  form.elements.reduced_motion.checked = reduces;
  form.elements.system_reduces_motion.value = reduces ? "on" : "";
}

addEventListener("change", ({ target }) => {
  if (!target.closest("form.settings") || !(target.name in SWITCHES)) return;
  settings[SWITCHES[target.name]] = target.checked ? "on" : "off";
  if (target.name === "effects") playEffect("card");
  tuneMusic();
}, true);

addEventListener("htmx:afterSwap", followSystem);
document.addEventListener("table-swapped", ({ detail: table }) => playEffect(table.dataset.sound));
document.addEventListener("visibilitychange", tuneMusic);
// Browsers keep audio suspended until a click or a key.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, tuneMusic);
followSystem();
tuneMusic();
