// The keyboard. Away from the table and its panels, keys keep their usual meaning.
import { commands } from "./navigation.js";

const KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", Enter: "confirm", Escape: "back", h: "hint", H: "hint" };

function isOurs(command, target) {
  if (target.matches("input:not([type=radio], [type=checkbox])")) return false;
  if (command === "back") return Boolean(target.closest(".screen"));
  if (command === "confirm") return target.matches(".table input, .table select");
  if (command === "hint") return target === document.body || Boolean(target.closest(".screen"));
  if (target.matches("[type=radio]:not([data-group] *)")) return false;
  const vertical = command === "up" || command === "down";
  if (vertical && target.matches("select, .sheet")) return false;
  return Boolean(target.closest(".screen, dialog, .panel-body"));
}

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  document.documentElement.dataset.steered = "";
  // A held key must not play the next card too.
  const activates = event.key === "Enter" || event.key === " ";
  if (activates && event.repeat && event.target.closest(".table")) return event.preventDefault();
  const command = KEYS[event.key];
  if (!command || !isOurs(command, event.target)) return;
  event.preventDefault();
  commands[command]();
});
