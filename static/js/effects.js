import { brush, note } from "./synth.js";

const tune =
  (gap, ...pitches) =>
  (context, at) =>
    pitches.forEach((pitch, i) => note(context, pitch, at + i * gap, 0.9, 0.13));

export const EFFECTS = {
  deal: (context, at) =>
    [0, 1, 2, 3, 4, 5, 6].forEach((i) => brush(context, 2400, at + i * 0.06, 0.08, 0.3)),
  call: (context, at) => note(context, 72, at, 0.2, 0.07),
  card: (context, at) => brush(context, 1500, at, 0.11, 0.5),
  trick: (context, at) => brush(context, 800, at, 0.42, 0.4),
  score: tune(0.12, 67, 72),
  win: tune(0.13, 60, 64, 67, 72, 76),
  lose: tune(0.2, 64, 62, 57),
};

let context;

export function play(name) {
  context ??= new AudioContext();
  // Sounds queued while the browser holds audio back would all come at once when it lets go.
  if (context.state === "running" || navigator.userActivation?.hasBeenActive) {
    context.resume();
    EFFECTS[name](context, context.currentTime);
  }
}
