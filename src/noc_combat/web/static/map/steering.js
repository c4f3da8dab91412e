// The wheel, the keys and the buttons that pan and zoom, and the grid and the ruler that follow.

import { on } from "../server.js";
import { fit, inView, isReady, metresPerPixel, onRedraw, pan, plan, pointed, zoom } from "./viewport.js";

const STEP = 1.5;
const PAN_PIXELS = 60;
const CELL_PIXELS = 14;
const RULER_PIXELS = 50;
const LABELLED_PIXELS = 70; // the radius under which a range's label would hide its neighbour's
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const VIEWS = { in: () => zoom(STEP), out: () => zoom(1 / STEP), fit: () => fit() };
const KEYS = { "+": "in", "=": "in", "-": "out", 0: "fit", Home: "fit" };

on("click", "[data-map]", ({ dataset }) => isReady() && VIEWS[dataset.map]());

document.getElementById("map")?.addEventListener(
  "wheel",
  (event) => {
    if (!isReady() || !plan().contains(event.target)) return;
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel, with Ctrl.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    zoom(Math.exp(-Math.max(-200, Math.min(200, pixels)) / 400), pointed(event));
  },
  { passive: false },
);

on(
  "keydown",
  "#map .plan",
  (_, event) => {
    if (ARROWS[event.key] && event.target.closest("[data-start]")) return;
    if (event.ctrlKey || event.metaKey || event.altKey || !isReady()) return;
    if (KEYS[event.key]) VIEWS[KEYS[event.key]]();
    else if (ARROWS[event.key]) pan(...ARROWS[event.key].map((way) => -way * PAN_PIXELS));
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);

const roundLength = (lengths, pixels) => lengths.find((metres) => metres >= pixels * metresPerPixel()) ?? 10000;

function drawGrid() {
  const [left, top, right, bottom] = inView();
  const cell = roundLength([1, 5, 20, 100, 500, 2000], CELL_PIXELS);
  let d = "";
  for (let x = Math.ceil(left / cell) * cell; x < right; x += cell) d += `M${x} ${top}V${bottom}`;
  for (let y = Math.ceil(top / cell) * cell; y < bottom; y += cell) d += `M${left} ${y}H${right}`;
  for (const lines of plan().querySelectorAll(".grid path")) lines.setAttribute("d", d);
}

function drawRuler() {
  const ruler = document.querySelector("#map .ruler");
  const metres = roundLength([1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000], RULER_PIXELS);
  ruler.textContent = `${metres} m`;
  ruler.style.width = `${metres / metresPerPixel()}px`;
}

function spaceRings() {
  for (const ring of plan().querySelectorAll(".rings > g")) {
    ring.classList.toggle("tight", ring.firstChild.getAttribute("r") < LABELLED_PIXELS * metresPerPixel());
  }
}

onRedraw(spaceRings);
onRedraw(drawGrid);
onRedraw(drawRuler);
