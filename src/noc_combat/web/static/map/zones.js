// The tool that draws a cover zone, of the level that its button names.

import { box, send, toHalfMetre } from "./strokes.js";
import { registerTool, shape } from "./tools.js";

let cover;
let drawn = null;

const rectangle = ({ from, spot }) => box(toHalfMetre(from), toHalfMetre(spot));

registerTool("zone", {
  arm: (button) => (cover = button.dataset.cover),
  move: (gesture) => (drawn = gesture.dragged ? rectangle(gesture) : null),
  cancel: () => (drawn = null),
  up(gesture) {
    const zone = rectangle(gesture);
    drawn = null;
    if (gesture.dragged && zone.width && zone.height) send("/zones", { ...zone, cover });
  },
  draw: () => (drawn ? [shape("rect", drawn)] : []),
});
