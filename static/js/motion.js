// The two movements that a style sheet cannot work out alone. Neither holds up a tap.
const root = document.documentElement;
const COUNTING_TIME = 900;

function isStill() {
  const { reducedMotion } = root.dataset;
  if (reducedMotion !== "system") return reducedMotion === "on";
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

// Carries the pictures of a finished trick over to the new table, and sends them to the winner.
function sweep(old, now) {
  const place = old.querySelector(".play.won")?.className.match(/at-\w+/)[0];
  const pile = place && now.querySelector(`.seat.${place} .pile`);
  if (!pile?.offsetWidth || now.querySelector(".play.won")) return;
  const stage = now.querySelector(".stage");
  const [[x, y], [toX, toY]] = [centre(stage), centre(pile)];
  for (const play of old.querySelectorAll(".play")) {
    const card = document.createElement("div");
    card.className = `swept ${play.className.match(/at-\w+/)[0]}`;
    card.style.setProperty("--to-x", `${toX - x}px`);
    card.style.setProperty("--to-y", `${toY - y}px`);
    card.append(play.querySelector(".face"));
    card.onanimationend = () => card.remove();
    stage.append(card);
  }
}

function countUp(score) {
  const [total, gained] = [Number(score.textContent), Number(score.dataset.gained)];
  const start = performance.now();
  (function frame() {
    const left = 1 - (performance.now() - start) / COUNTING_TIME;
    if (left <= 0) return delete score.dataset.counting;
    score.dataset.counting = total - Math.round(gained * left ** 2);
    requestAnimationFrame(frame);
  })();
}

export function animate(old, now) {
  if (isStill() || !old || now.dataset.move === undefined) return;
  sweep(old, now);
  now.querySelectorAll("[data-gained]").forEach(countUp);
}
