// Finds the wall or the corner under the pointer, and the point that a stroke is drawn to.

import { on } from "../server.js";
import { distance, metresPerPixel, plan } from "./viewport.js";

const REACH_PIXELS = { mouse: 11, pen: 14, touch: 20 };
const GRID_PIXELS = 9;
const GRIDS = [0.1, 0.25, 0.5, 1, 5, 20, 100];
let segments = null;
let magnet = true;

export const plus = (a, b, share = 1) => [a[0] + b[0] * share, a[1] + b[1] * share];
export const minus = (a, b) => plus(a, b, -1);
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];
export const rounded = (point) => point.map((metres) => Math.round(metres * 1000) / 1000);
export const reach = ({ event }) => (REACH_PIXELS[event.pointerType] ?? REACH_PIXELS.mouse) * metresPerPixel();
export const snaps = ({ event }) => magnet && !event.shiftKey && !event.altKey;
export const direction = ({ a, b }) => minus(b, a).map((metres) => metres / distance(a, b));
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
export const across = ([x, y]) => [-y, x];

function read(path, kind, name) {
  return (path?.getAttribute("d") ?? "").split("M").flatMap((chain) => {
    const points = chain.split("L").map((point) => point.split(" ").map(Number));
    return points.slice(1).map((b, rank) => ({ a: points[rank], b, kind, name }));
  });
}

// Each is { a, b, kind, name }, as the server drew it.
export function allSegments() {
  segments ??= [
    ...[...plan().querySelectorAll("[data-door]")].flatMap((door) =>
      read(door.querySelector(".doorway"), "door", door.dataset.door),
    ),
    ...read(plan().querySelector("#window-lines"), "window"),
    ...read(plan().querySelector("#wall-lines"), "wall"),
  ].filter(({ a, b }) => !same(a, b));
  return segments;
}
document.addEventListener("refreshed", () => (segments = null), true);

// The nearest point of a segment, or of its whole line.
export function projected(spot, segment, whole = false) {
  const way = direction(segment);
  const along = dot(minus(spot, segment.a), way);
  return plus(segment.a, way, whole ? along : Math.max(0, Math.min(distance(segment.a, segment.b), along)));
}

function nearest(things, gapOf, most) {
  let found = null;
  for (const thing of things) {
    const gap = gapOf(thing);
    if (gap < most) [found, most] = [thing, gap];
  }
  return found;
}

// Most of a large plan is set aside by its box alone.
function around([x, y], margin) {
  const beside = (value, one, other) => value < Math.min(one, other) - margin || value > Math.max(one, other) + margin;
  return allSegments().filter(({ a, b }) => !beside(x, a[0], b[0]) && !beside(y, a[1], b[1]));
}

export function segmentNear(spot, most, fits = () => true) {
  return nearest(around(spot, most).filter(fits), (each) => distance(spot, projected(spot, each)), most);
}

export function cornerNear(spot, most, more = [], but = null) {
  const corners = [...around(spot, most).flatMap(({ a, b }) => [a, b]), ...more];
  return nearest(corners, (each) => (but && same(each, but) ? Infinity : distance(spot, each)), most);
}

export function onGrid(metres) {
  const step = GRIDS.find((each) => each >= GRID_PIXELS * metresPerPixel()) ?? GRIDS[GRIDS.length - 1];
  return Math.round(metres / step) * step;
}

// Where the line from a point in a direction meets that of a segment.
function meeting([point, way], segment) {
  const normal = across(direction(segment));
  return plus(point, way, dot(minus(segment.a, point), normal) / dot(way, normal));
}

// The lines square with the page from each of those points, and with the stroke between the last two.
function guides(anchors) {
  const lines = anchors.flatMap((each) => [[each, [1, 0]], [each, [0, 1]]]);
  const [a, b] = anchors.slice(-2);
  return b && !same(a, b) ? [...lines, [b, across(direction({ a, b }))]] : lines;
}

// To a corner, else onto a wall, else square with the `anchors`, else to the grid.
// `held` says that it is on a corner or a wall. `but` is a corner that is being moved.
export function snapped(gesture, anchors = [], but = null) {
  const [{ spot }, most] = [gesture, reach(gesture)];
  if (!snaps(gesture)) return { point: rounded(spot), held: false };
  const corner = cornerNear(spot, most, anchors, but);
  if (corner) return { point: corner, held: true };
  const free = spot.map((metres, axis) => {
    return nearest(anchors, (each) => Math.abs(each[axis] - metres), most)?.[axis] ?? onGrid(metres);
  });
  const wall = segmentNear(spot, most, ({ a, b }) => !but || !(same(a, but) || same(b, but)));
  if (wall) {
    const square = nearest(guides(anchors).map((each) => meeting(each, wall)), (each) => distance(each, spot), 1.5 * most);
    return { point: rounded(projected(square ?? free, wall)), held: true };
  }
  const [from, way] = guides(anchors).find(([, [x, y]]) => x && y) ?? [];
  const onSlant = way && projected(spot, { a: from, b: plus(from, way) }, true);
  return { point: rounded(onSlant && distance(onSlant, spot) < most ? onSlant : free), held: false };
}

on("click", "[data-snap]", (button) => button.setAttribute("aria-pressed", (magnet = !magnet)));
