// The tool that lays a veil over a part of the map, and the click that lifts one.

import { on } from "../server.js";
import { box, send } from "./strokes.js";
import { armedTool, registerTool, shape } from "./tools.js";
import { distance, plan } from "./viewport.js";
import { snapped } from "./walls_snapping.js";

const SLIP_PIXELS = 10;
let drawn = null;
let pressed = null;

export const lift = (veil) => send("/veils", { do: "lift", ...veil });

function boxOf(element) {
  if (element.dataset.box) {
    const [x, y, width, height] = JSON.parse(element.dataset.box);
    return { x, y, width, height };
  }
  const { e: x, f: y } = element.transform.baseVal[0].matrix;
  const [width, height] = ["width", "height"].map((key) => Number(element.querySelector("rect").getAttribute(key)));
  return { x, y, width, height };
}

// The smallest "zone" or "veil" over a point, as { kind, box, rank }; or that of a given rank, if it is there.
export function boxAt([x, y], kind, rank) {
  const all = [...plan().querySelectorAll(`.scenery .${kind}`)].map((each, rank) => ({ kind, box: boxOf(each), rank }));
  const over = all.filter(({ box: b }) => x >= b.x && x <= b.x + b.width && y >= b.y && y <= b.y + b.height);
  over.sort((one, other) => one.box.width * one.box.height - other.box.width * other.box.height);
  return over.find((each) => rank === undefined || each.rank === rank) ?? null;
}

const meant = (gesture) => box(snapped({ ...gesture, spot: gesture.from }).point, snapped(gesture).point);

registerTool("veil", {
  disarm: () => (drawn = null),
  move: (gesture) => (drawn = gesture.dragged ? meant(gesture) : null),
  cancel: () => (drawn = null),
  up(gesture) {
    const [veil, under] = [meant(gesture), boxAt(gesture.spot, "veil")];
    drawn = null;
    if (!gesture.dragged && under) lift(under.box);
    else if (gesture.dragged && veil.width && veil.height) send("/veils", { do: "lay", ...veil });
  },
  draw: () => (drawn ? [shape("rect", drawn)] : []),
});

// The map follows a drag, so that one which began on the button ends on it: that is no click.
on("pointerdown", "[data-lift]", (_, { clientX, clientY }) => (pressed = [clientX, clientY]));
on("click", "[data-lift]", (button, { clientX, clientY, detail }) => {
  const still = !pressed || distance(pressed, [clientX, clientY]) < SLIP_PIXELS;
  if (armedTool() === "play" && still && detail < 2) lift(boxOf(button.closest("[data-box]")));
});
on("keydown", "[data-lift]", (button, event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  lift(boxOf(button.closest("[data-box]")));
});
