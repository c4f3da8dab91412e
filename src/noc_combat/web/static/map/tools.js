// Hands the pointer and the keys to the tool that is armed, and pans or pinches with the rest.
//
// registerTool(name, tool) makes every `<button data-tool="name">` of the map arm it, or disarm it.
// All of a tool's handlers are optional:
//   arm(button), disarm()
//   down(gesture)  the main button or a finger. Returning false leaves a drag to pan the map.
//   move(gesture)  a drag of its own, or a mouse that hovers (`gesture.pressed` is false)
//   up(gesture)    the end of a click or of a drag of its own, over the map
//   cancel()       in place of `up`: released outside the map, a second finger, or Escape
//   key(event)     returns true if it used the key. An unused Escape disarms.
//   draw()         returns the shapes of its overlay, in metres. Called after each of the above.
// A gesture has `spot` and `from` (in metres), `target` (what was pressed), `pressed`, `dragged`
// and `event`. A tool is disarmed when the fight's phase changes, or when its button is gone.

import { isEcho } from "../echoes.js";
import { on } from "../server.js";
import { distance, isOver, isReady, onRedraw, pan, plan, pointed, zoom } from "./viewport.js";

// A press that slips less than this is still a click.
const SLIP_PIXELS = { mouse: 10, pen: 12, touch: 14 };
const USUAL = "play";
const tools = new Map();
const fingers = new Map();
let armed = { name: USUAL, key: "" };
let press = null;
let phase;

const tool = () => tools.get(armed.name) ?? {};
const keyOf = (button) => JSON.stringify(button.dataset);
const pixel = (event) => [event.clientX, event.clientY];

export const armedTool = () => armed.name;
export const ticket = () => document.querySelector(".travel")?.dataset.ticket;

export function registerTool(name, handlers) {
  tools.set(name, handlers);
}

export function shape(name, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

// Shapes measured in pixels, which stay at a point of the map and keep their size.
export function pin([x, y], ...shapes) {
  return shape("g", { transform: `translate(${x} ${y})` }, shape("g", { class: "pin" }, ...shapes));
}

export function drawOverlay() {
  if (isReady()) plan().querySelector(".overlay").replaceChildren(...(tool().draw?.() ?? []));
}

function showArmed() {
  document.getElementById("map").dataset.armed = armed.name;
  for (const button of document.querySelectorAll("[data-tool]")) {
    button.setAttribute("aria-pressed", keyOf(button) === armed.key);
  }
  drawOverlay();
}

export function arm(name, button = document.querySelector(`[data-tool="${name}"]`)) {
  drop();
  tool().disarm?.();
  armed = { name, key: button ? keyOf(button) : "" };
  tool().arm?.(button);
  showArmed();
}

export const disarm = () => arm(USUAL);

function drop() {
  if (press?.held) tool().cancel?.();
  press = null;
  drawOverlay();
}

function gestureOf(event) {
  const spot = pointed(event);
  const { from = spot, target = event.target, dragged = false } = press ?? {};
  return { spot, from, target, dragged, pressed: Boolean(press), event };
}

on("pointerdown", "#map .plan", (_, event) => {
  if (!isReady()) return;
  if (event.isPrimary) fingers.clear();
  fingers.set(event.pointerId, pixel(event));
  if (fingers.size > 1) return drop();
  const main = event.button === 0 && !event.ctrlKey; // Ctrl and a click is a Mac's right click
  press = { from: pointed(event), pixel: pixel(event), target: event.target, main, dragged: false };
  press.held = main && tool().down?.(gestureOf(event)) !== false;
  drawOverlay();
});

function pinch(event, before) {
  const other = [...fingers].find(([id]) => id !== event.pointerId)[1];
  const now = pixel(event);
  pan((now[0] - before[0]) / 2, (now[1] - before[1]) / 2);
  const middle = pointed({ clientX: (now[0] + other[0]) / 2, clientY: (now[1] + other[1]) / 2 });
  zoom(Math.max(distance(now, other), 1) / Math.max(distance(before, other), 1), middle);
}

addEventListener("pointermove", (event) => {
  if (!isReady()) return;
  const [before, now] = [fingers.get(event.pointerId), pixel(event)];
  if (before && press && !press.dragged && distance(press.pixel, now) < (SLIP_PIXELS[event.pointerType] ?? 10)) return;
  if (before) fingers.set(event.pointerId, now);
  if (before && fingers.size > 1) return pinch(event, before);
  if (before && press) press.dragged = true;
  if (before && !press?.held) return pan(now[0] - before[0], now[1] - before[1]);
  if (!before && !plan().contains(event.target)) return;
  tool().move?.(gestureOf(event));
  drawOverlay();
});

addEventListener("pointerup", (event) => {
  if (!fingers.delete(event.pointerId) || !press) return;
  const meant = press.dragged ? press.held : press.main && !isEcho();
  if (!meant || !isReady() || !isOver(event)) return drop();
  const gesture = gestureOf(event);
  press = null;
  tool().up?.(gesture);
  drawOverlay();
});

addEventListener("pointercancel", (event) => fingers.delete(event.pointerId) && drop());

// Before the page's shortcuts, which a key that a tool has used must not set off.
addEventListener(
  "keydown",
  (event) => {
    if (!isReady() || event.target.closest?.("input, textarea, select, dialog")) return;
    const escape = event.key === "Escape";
    if (escape && press) {
      fingers.clear();
      drop();
    } else if (!tool().key?.(event)) {
      if (!escape || armed.name === USUAL) return;
      disarm();
    }
    event.preventDefault();
    event.stopPropagation();
    drawOverlay();
  },
  true,
);

on("click", "[data-tool]", (button) => (keyOf(button) === armed.key ? disarm() : arm(button.dataset.tool, button)));

document.addEventListener("refreshed", () => {
  if (!document.getElementById("map")) return;
  const [before, now] = [phase, `${plan()?.dataset.fight} ${plan()?.dataset.phase}`];
  const offered = [...document.querySelectorAll("[data-tool]")].some((button) => keyOf(button) === armed.key);
  phase = now;
  if (before !== now || (armed.key && !offered)) disarm();
  else showArmed();
});

onRedraw(drawOverlay);
