// An encounter's starting spots, in its editor.

import { on } from "../server.js";
import { playing } from "./play.js";
import { ARROWS } from "./steering.js";
import { send, toHalfMetre } from "./strokes.js";
import { spotOf, tokenAt } from "./tokens.js";
import { registerTool } from "./tools.js";

function change(what, spot) {
  const [x, y] = toHalfMetre(spot ?? []);
  send("/starts", spot ? { ...what, x, y } : what);
}

registerTool("starts", {
  ...playing,
  up(gesture) {
    if (gesture.dragged) return playing.up(gesture);
    const token = tokenAt(gesture.from);
    if (token?.dataset.start) change({ remove: token.dataset.start });
    else if (!token) change({}, gesture.from);
  },
});

on("dropped", "[data-start]", ({ dataset }, { detail }) => change({ move: dataset.start }, detail));

on("keydown", "[data-start]", (token, event) => {
  const arrow = ARROWS[event.key];
  if (arrow) change({ move: token.dataset.start }, spotOf(token).map((metres, axis) => metres + arrow[axis]));
  else if (event.key === "Delete" || event.key === "Backspace") change({ remove: token.dataset.start });
  else return;
  event.preventDefault();
});
