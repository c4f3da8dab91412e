// A dialog or a menu comes and goes between the two halves of a double click. The second half,
// its echo, must not press whatever has come under the pointer meanwhile.

const DOUBLE_TAP_MS = 400;
const FINGER_PIXELS = 30;
let first = null;
let latest = null;
let echo = false;

export const isEcho = () => echo;

// With no first half, the click began on the page before this one.
function strays() {
  if (!first) return true;
  if (!first.floating && !latest.floating) return false;
  return latest.target !== first.target || latest.target.closest("button") !== null;
}

function tappedTwice() {
  if (!first?.byFinger || !latest.byFinger || latest.time - first.time > DOUBLE_TAP_MS) return false;
  return Math.hypot(latest.x - first.x, latest.y - first.y) < FINGER_PIXELS;
}

function notePress({ target, clientX: x, clientY: y, timeStamp: time, pointerType }) {
  if (!echo) first = latest;
  const floating = target.closest("dialog, .menu, #claims") !== null;
  latest = { target, x, y, time, floating, byFinger: pointerType !== "mouse" };
  echo = tappedTwice() && strays();
}

// The system counts a mouse's clicks, at the pace that its user has chosen.
function countClicks(event) {
  echo ||= event.detail > 1 && latest !== null && strays();
  if (echo) event.preventDefault();
}

// A click from the keyboard or from a script has no `detail`.
function dropEcho(event) {
  if (!echo || !event.detail) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", notePress, true);
addEventListener("mousedown", countClicks, true);
addEventListener("click", dropEcho, true);
