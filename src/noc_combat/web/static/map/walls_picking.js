// The tool that picks a wall, a door, a zone or a veil, to move, rename or delete it.

import { on } from "../server.js";
import { ends, handle, keepClear, send, stroke } from "./strokes.js";
import { drawOverlay, registerTool, shape } from "./tools.js";
import { boxAt, lift } from "./veils.js";
import { distance } from "./viewport.js";
import { across, allSegments, cornerNear, direction, dot, minus, onGrid, plus } from "./walls_snapping.js";
import { reach, rounded, same, segmentNear, snapped, snaps } from "./walls_snapping.js";

let picked = null; // a segment, or { kind: "zone" | "veil", box, rank }
let grip = null; // { corner } or { segment }, under the pointer; with `to` or `by` once it is dragged

const form = () => document.querySelector("[data-picked]");
const meeting = (corner) => allSegments().filter(({ a, b }) => same(a, corner) || same(b, corner));

function pick(thing) {
  picked = thing;
  if (!form()) return;
  form().hidden = !thing;
  form().elements.name.value = thing?.name ?? "";
  for (const each of form().querySelectorAll("[data-kinds]")) each.hidden = !each.dataset.kinds.includes(thing?.kind);
}

// The middle of a short door is the door, however near its ends are.
function gripAt(gesture) {
  const segment = segmentNear(gesture.from, reach(gesture));
  if (!segment) return null;
  const corner = cornerNear(gesture.from, Math.min(reach(gesture), distance(segment.a, segment.b) / 4));
  return corner ? { corner } : { segment };
}

// A wall tends to move square to itself, and a door to slide along its wall.
function shift(gesture, segment) {
  const by = minus(gesture.spot, gesture.from);
  if (!snaps(gesture)) return rounded(by);
  const way = segment.kind === "wall" ? across(direction(segment)) : direction(segment);
  const strays = Math.abs(dot(by, across(way))) > 2 * reach(gesture);
  return rounded(strays ? by.map(onGrid) : plus([0, 0], way, onGrid(dot(by, way))));
}

function follow(gesture) {
  if (grip.segment) return (grip.by = shift(gesture, grip.segment));
  const far = meeting(grip.corner).map(({ a, b }) => (same(a, grip.corner) ? b : a));
  grip.to = snapped(gesture, far, grip.corner).point;
}

function act(what) {
  const { kind, a, b, box, rank } = picked;
  const name = form().elements.name.value;
  if (kind === "veil") lift(box);
  else if (kind === "zone") send("/zones", { remove: rank });
  else send("/walls", { do: what, name, ...ends(a, b) }).then((done) => done && pick(null));
  if (box) pick(null);
}

registerTool("pick", {
  disarm: () => pick((grip = null)),
  down: (gesture) => Boolean((grip = gripAt(gesture))),
  move: (gesture) => (gesture.dragged ? grip && follow(gesture) : (grip = gripAt(gesture))),
  cancel: () => (grip = null),
  up(gesture) {
    if (gesture.dragged && grip) {
      follow(gesture);
      const { corner, to, segment, by } = grip;
      if (corner) send("/walls", { do: "move_corner", ...ends(corner, to) });
      else send("/walls", { do: "move", ...ends(segment.a, segment.b), by_x: by[0], by_y: by[1] });
      pick(null);
    } else pick(segmentNear(gesture.spot, reach(gesture)) ?? boxAt(gesture.spot, "zone") ?? boxAt(gesture.spot, "veil"));
    keepClear(form(), gesture.spot);
    grip = null;
  },
  key({ key }) {
    if (picked && (key === "Delete" || key === "Backspace")) act("erase");
    else if (picked && key === "Escape") pick(null);
    else return false;
    return true;
  },
  draw() {
    const line = ({ a, b, kind }, by = [0, 0]) => stroke([plus(a, by), plus(b, by)], kind === "wall" ? "" : "wide");
    const shapes = !picked ? [] : picked.box ? [shape("rect", picked.box)] : [...line(picked), handle(picked.a), handle(picked.b)];
    if (grip?.segment) return [...shapes, ...line(grip.segment, grip.by)];
    if (!grip) return shapes;
    const arms = grip.to ? meeting(grip.corner).flatMap(({ a, b }) => stroke([same(a, grip.corner) ? b : a, grip.to])) : [];
    return [...shapes, ...arms, handle(grip.to ?? grip.corner, true)];
  },
});

on("submit", "[data-picked]", (_, event) => {
  event.preventDefault();
  if (picked) act(event.submitter?.value ?? "rename");
  drawOverlay();
});

// An undo, or another tab, may have changed what was picked.
document.addEventListener("refreshed", () => {
  if (!picked || !form()) return;
  const { a, b, box, kind, rank } = picked;
  const now = box && boxAt([box.x + box.width / 2, box.y + box.height / 2], kind, rank);
  const there = box ? JSON.stringify(now) === JSON.stringify(picked) : allSegments().some((each) => same(each.a, a) && same(each.b, b));
  if (!there) pick(null);
  drawOverlay();
});
