// What part of the map is in view. The drawing is in metres: this module alone knows of pixels.
// It sets `--px`, the metres that a pixel covers, with which a `.pin` keeps its size on screen.

const MARGIN_PIXELS = 36;
const LEAST_METRES = 16;
const FILLED = 0.96;
const [FINEST, COARSEST] = [0.005, 100]; // metres per pixel
const PLAYABLE = 0.08;
const GLIDE_MS = 350;
const listeners = [];
let view = null; // { x, y, px }: its centre and its scale
let steered = false; // by hand, since it was last fitted
let fitted = ""; // the box and the scenery that it was fitted to
let glide = 0;

export const plan = () => document.querySelector("#map .plan");
export const metresPerPixel = () => view?.px ?? 1;
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

// `listener` is called whenever the view or what the server drew has changed.
export function onRedraw(listener) {
  listeners.push(listener);
}

// The point [x, y] under a pointer, in metres.
export function pointed({ clientX, clientY }) {
  const { left, top, width, height } = plan().getBoundingClientRect();
  return [view.x + (clientX - left - width / 2) * view.px, view.y + (clientY - top - height / 2) * view.px];
}

// Where a point is drawn, in pixels from the map's top left corner.
export function pixelOf([x, y]) {
  const { width, height } = plan().getBoundingClientRect();
  return [(x - view.x) / view.px + width / 2, (y - view.y) / view.px + height / 2];
}

// [left, top, right, bottom], in metres.
export function inView() {
  const { width, height } = plan().getBoundingClientRect();
  const [dx, dy] = [(width * view.px) / 2, (height * view.px) / 2];
  return [view.x - dx, view.y - dy, view.x + dx, view.y + dy];
}

export function isOver({ clientX, clientY }) {
  const { left, top, right, bottom } = plan().getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

export const isReady = () => Boolean(view && plan()?.getBoundingClientRect().height);

export function redraw() {
  if (!isReady()) return;
  const [left, top, right, bottom] = inView();
  plan().setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
  document.getElementById("map").style.setProperty("--px", view.px);
  listeners.forEach((listener) => listener());
}

function steer(next) {
  cancelAnimationFrame(glide);
  [view, steered] = [next, true];
  redraw();
}

export function pan(rightPixels, downPixels) {
  steer({ ...view, x: view.x - rightPixels * view.px, y: view.y - downPixels * view.px });
}

// The point `about` stays where it is on screen.
export function zoom(factor, about = [view.x, view.y]) {
  const px = Math.min(COARSEST, Math.max(FINEST, view.px / factor));
  const [x, y] = [view.x, view.y].map((centre, axis) => about[axis] + ((centre - about[axis]) * px) / view.px);
  steer({ x, y, px });
}

// Pans as little as brings a point into view.
export function reveal(spot) {
  const [left, top, right, bottom] = inView();
  const margin = MARGIN_PIXELS * view.px;
  const past = (value, low, high) => Math.min(0, value - low - margin) + Math.max(0, value - high + margin);
  const [dx, dy] = [past(spot[0], left, right), past(spot[1], top, bottom)];
  if (dx || dy) steer({ ...view, x: view.x + dx, y: view.y + dy });
}

const spots = () => [...plan().querySelectorAll("[data-at]")].map((each) => JSON.parse(each.dataset.at));
const scenery = () => plan().querySelector("[data-corners]")?.dataset;

function framing(points) {
  const { width, height } = plan().getBoundingClientRect();
  const [across, down] = [width, height].map((pixels, axis) => {
    const values = points.length ? points.map((point) => point[axis]) : [0];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { centre: (low + high) / 2, px: Math.max(high - low, LEAST_METRES) / (pixels * FILLED) };
  });
  return { x: across.centre, y: down.centre, px: Math.max(across.px, down.px) };
}

// The scenery may come close to the edge, but a token has room around it.
function whole(corners = JSON.parse(scenery()?.corners ?? "[]")) {
  const room = 1.5 * MARGIN_PIXELS * framing([...corners, ...spots()]).px;
  return framing([...corners, ...spots().flatMap(([x, y]) => [[x - room, y - room], [x + room, y + room]])]);
}

// Where the whole would be too small to play on, players are shown the tokens' part of it.
function likely() {
  const all = whole();
  return all.px > PLAYABLE && document.body.dataset.screen !== "loi" && spots().length ? whole([]) : all;
}

function glideTo(goal) {
  const [from, began] = [view, performance.now()];
  const still = !from || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const step = () => {
    const share = still ? 1 : Math.min(1, (performance.now() - began) / GLIDE_MS);
    const between = (key) => goal[key] + (from[key] - goal[key]) * (1 - share) ** 2;
    view = share < 1 ? { x: between("x"), y: between("y"), px: between("px") } : goal;
    redraw();
    if (share < 1) glide = requestAnimationFrame(step);
  };
  cancelAnimationFrame(glide);
  step();
}

export function fit(goal = whole()) {
  cancelAnimationFrame(glide);
  [view, steered] = [goal, false];
  redraw();
}

function leftOut([x, y]) {
  const [left, top, right, bottom] = inView();
  return x < left || x > right || y < top || y > bottom;
}

// Another fight or another picture is fitted. Else the view stays, unless nobody has steered it
// and its box has changed or someone has left it.
function follow() {
  const box = plan()?.getBoundingClientRect();
  if (!box?.height || !scenery()) return;
  const now = { ground: `${plan().dataset.fight} ${scenery().extent}`, size: `${box.width} ${box.height}` };
  if (!view || now.ground !== fitted.ground || (!steered && now.size !== fitted.size)) fit(likely());
  else if (!steered && spots().some(leftOut)) glideTo(likely());
  else redraw();
  fitted = now;
}

const box = document.getElementById("map");
if (box) {
  new ResizeObserver(follow).observe(box);
  document.addEventListener("refreshed", follow);
}
