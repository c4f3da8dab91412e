// The tool that sets the picture's scale: the Loi marks a length that she knows, and says it.

import { on } from "../server.js";
import { handle, keepClear, measure, send, stroke } from "./strokes.js";
import { armedTool, disarm, registerTool } from "./tools.js";
import { distance } from "./viewport.js";
import { reach } from "./walls_snapping.js";

let [from, to] = [null, null];
let marked = false;

const form = () => document.querySelector("[data-scale]");

function reset() {
  [from, to, marked] = [null, null, false];
  if (form()) form().hidden = true;
}

function ask() {
  marked = true;
  form().hidden = false;
  keepClear(form(), to);
  const box = form().querySelector("input");
  box.value = Number(distance(from, to).toPrecision(3));
  // After the click that ends the line, which would take the focus back.
  setTimeout(() => (box.focus(), box.select()));
}

registerTool("scale", {
  disarm: reset,
  move(gesture) {
    if (gesture.dragged) [from, marked] = [gesture.from, false];
    if (from && !marked) to = gesture.spot;
  },
  cancel: reset,
  up(gesture) {
    if (marked) reset();
    [from, to] = [from ?? gesture.spot, gesture.spot];
    if (distance(from, to) > reach(gesture)) ask();
  },
  draw: () => (from ? [...stroke([from, to]), handle(from, true), handle(to, true), measure(from, to)] : []),
});

on("submit", "[data-scale]", async (_, event) => {
  event.preventDefault();
  const length = form().querySelector("input").value;
  if ((await send("/picture/scale", { marked: distance(from, to), length })) && armedTool() === "scale") disarm();
});
on("keydown", "[data-scale]", (_, { key }) => key === "Escape" && disarm());
