// The tools that draw walls, rooms, doors and windows. The table cuts, joins and names them.

import { on, say } from "../server.js";
import { ends, handle, measure, send, stroke } from "./strokes.js";
import { drawOverlay, registerTool } from "./tools.js";
import { distance } from "./viewport.js";
import { direction, dot, minus, onGrid, plus, projected, reach, rounded } from "./walls_snapping.js";
import { same, segmentNear, snapped, snaps } from "./walls_snapping.js";

const USUAL_METRES = { door: 1, window: 1.5 };
let chain = []; // the corners so far; each segment is sent as it is drawn
let aim = null;
let opening = null;

function reset() {
  [chain, aim, opening] = [[], null, null];
}

const anchors = () => (chain.length > 2 ? [chain[0], ...chain.slice(-2)] : chain);
const last = () => chain[chain.length - 1];
const start = (gesture) => snapped({ ...gesture, spot: gesture.from }).point;
const cursor = () => (aim ? [handle(aim.point, aim.held)] : []);

function extend(point) {
  const [drawn, from] = [chain, last()];
  drawn.push(point);
  if (!from) return;
  send("/walls", { do: "wall", ...ends(from, point) }).then((done) => done || chain !== drawn || reset());
}

registerTool("wall", {
  disarm: reset,
  move(gesture) {
    // A drag carries the chain on if it starts from its end, and else starts another.
    if (gesture.dragged && !(last() && distance(last(), gesture.from) < 2 * reach(gesture))) chain = [start(gesture)];
    aim = snapped(gesture, anchors());
  },
  cancel: reset,
  up(gesture) {
    const { point } = snapped(gesture, anchors());
    if (last() && distance(last(), point) < reach(gesture) / 2) return reset();
    extend(point);
    if (chain.length > 2 && same(point, chain[0])) reset();
    else if (gesture.event.pointerType !== "mouse") aim = null;
  },
  key({ key }) {
    if (!chain.length || (key !== "Escape" && key !== "Enter")) return false;
    reset();
    return true;
  },
  draw() {
    const next = last() && aim && !same(last(), aim.point) ? [...stroke([last(), aim.point]), measure(last(), aim.point)] : [];
    return [...next, ...(last() ? [handle(last(), true)] : []), ...cursor()];
  },
});

on("contextmenu", "#map .plan", (_, event) => {
  if (!chain.length) return;
  event.preventDefault();
  reset();
  drawOverlay();
});

// An undo takes back the chain's last segment, and the chain goes on from the corner before.
on("click", "[data-key=z]", () => {
  chain.pop();
  drawOverlay();
});

registerTool("room", {
  disarm: reset,
  move(gesture) {
    if (gesture.dragged) chain = [start(gesture)];
    aim = snapped(gesture);
  },
  cancel: reset,
  up(gesture) {
    const { point } = snapped(gesture);
    if (!chain.length) return chain.push(point);
    if (point.every((metres, axis) => metres !== chain[0][axis])) send("/walls", { do: "room", ...ends(chain[0], point) });
    reset();
  },
  draw() {
    if (!chain.length || !aim) return [...chain.map((each) => handle(each, true)), ...cursor()];
    const [a, c] = [chain[0], aim.point];
    const [b, d] = [[c[0], a[1]], [a[0], c[1]]];
    return [...stroke([a, b, c, d, a]), measure(a, b), measure(b, c), ...cursor()];
  },
});

// One of the usual width, in the wall under the pointer and no longer than that wall.
function inWall(gesture, kind) {
  const wall = segmentNear(gesture.spot, 1.5 * reach(gesture));
  if (wall?.kind !== "wall") return null;
  const [way, length] = [direction(wall), distance(wall.a, wall.b)];
  if (length <= USUAL_METRES[kind]) return [wall.a, wall.b];
  const wanted = dot(minus(gesture.spot, wall.a), way) - USUAL_METRES[kind] / 2;
  const from = Math.max(0, Math.min(length - USUAL_METRES[kind], snaps(gesture) ? onGrid(wanted) : wanted));
  return [from, from + USUAL_METRES[kind]].map((metres) => rounded(plus(wall.a, way, metres)));
}

// A drag that keeps near a wall stays in it, even with the magnet off: beside it, it would cut nothing.
function dragged(gesture) {
  const from = start(gesture);
  const to = snapped(gesture, [from]).point;
  const follows = (each) => distance(gesture.spot, projected(gesture.spot, each, true)) < 2 * reach(gesture);
  const wall = segmentNear(gesture.from, 1.5 * reach(gesture), follows);
  return wall ? [from, to].map((each) => rounded(projected(each, wall, true))) : [from, to];
}

for (const kind of Object.keys(USUAL_METRES)) {
  const meant = (gesture) => (gesture.dragged ? dragged(gesture) : inWall(gesture, kind));
  registerTool(kind, {
    disarm: reset,
    move: (gesture) => (opening = meant(gesture)),
    cancel: reset,
    up(gesture) {
      const points = meant(gesture);
      reset();
      if (points && !same(...points)) send("/walls", { do: kind, ...ends(...points) });
      else say(document.querySelector(`.hint[data-for=${kind}]`).textContent);
    },
    draw: () => (opening ? [...stroke(opening, "wide"), measure(...opening)] : []),
  });
}
