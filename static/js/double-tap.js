// A phone reports a double tap as two separate clicks, so they are told by their time and place.
const MILLISECONDS = 500;
const PIXELS = 20;

export function isSecondTap(first, { timeStamp, clientX, clientY, detail: clicks }) {
  if (!first || !clicks || timeStamp - first.timeStamp > MILLISECONDS) return false;
  return Math.hypot(clientX - first.clientX, clientY - first.clientY) < PIXELS;
}
