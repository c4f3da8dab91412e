// The tool that draws a cover zone, of the level that its button names.

import { post } from "../forms.js";
import { registerTool, shape, ticket } from "./tools.js";

let cover;
let drawn = null;

function rectangle({ from, spot }) {
  const [a, b] = [from, spot].map((point) => point.map((metres) => Math.round(metres * 2) / 2));
  return { x: Math.min(a[0], b[0]), y: Math.min(a[1], b[1]), width: Math.abs(a[0] - b[0]), height: Math.abs(a[1] - b[1]) };
}

registerTool("zone", {
  arm: (button) => (cover = button.dataset.cover),
  move: (gesture) => (drawn = gesture.dragged ? rectangle(gesture) : null),
  cancel: () => (drawn = null),
  up(gesture) {
    const zone = rectangle(gesture);
    drawn = null;
    if (gesture.dragged && zone.width && zone.height) post("/zones", new URLSearchParams({ ...zone, cover, ticket: ticket() }));
  },
  draw: () => (drawn ? [shape("rect", drawn)] : []),
});
