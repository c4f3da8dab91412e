// What the tools that build the map share: sending a stroke, and showing one under way.

import { request } from "../server.js";
import { drawOverlay, pin, shape, ticket } from "./tools.js";
import { distance, pixelOf, plan } from "./viewport.js";
import { plus } from "./walls_snapping.js";

let queue = Promise.resolve();

// Strokes reach the table in the order in which they were drawn, however quickly.
// Resolves to false if it was refused, once that has been shown.
export function send(url, fields) {
  const body = new URLSearchParams({ ...fields, ticket: ticket() });
  queue = queue.then(async () => Boolean(await request(url, { method: "POST", body })));
  queue.then(() => setTimeout(drawOverlay));
  return queue;
}

export const ends = ([x, y], [to_x, to_y]) => ({ x, y, to_x, to_y });

export const toHalfMetre = (point) => point.map((metres) => Math.round(metres * 2) / 2);

export function box(a, b) {
  const size = (axis) => Math.round(Math.abs(a[axis] - b[axis]) * 1000) / 1000;
  return { x: Math.min(a[0], b[0]), y: Math.min(a[1], b[1]), width: size(0), height: size(1) };
}

export function stroke(points, more = "") {
  return ["edge", ""].map((edge) => shape("polyline", { points: points.join(" "), class: `stroke ${more} ${edge}` }));
}

export const handle = (point, held) => pin(point, shape("circle", { r: held ? 6 : 5, class: held ? "handle held" : "handle" }));

export function measure(a, b) {
  const metres = distance(a, b).toLocaleString(document.documentElement.lang, { maximumFractionDigits: 1 });
  return pin(plus(a, b).map((sum) => sum / 2), shape("text", { y: -10 }, `${metres} m`));
}

// A tool's form goes to the top of the map when what it is about is in the lower half.
export function keepClear(form, spot) {
  form.classList.toggle("high", pixelOf(spot)[1] > plan().getBoundingClientRect().height / 2);
}
