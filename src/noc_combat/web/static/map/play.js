// What a click, a drag or a key does to a token or a door, while no other tool is armed.

import { on } from "../server.js";
import { ask, asked, confirm, dismiss, isPrompting, promptMarks, promptSpot, showWords } from "./prompt.js";
import { ARROWS } from "./steering.js";
import { pileOf, spotOf, tokenAt, tokenNamed } from "./tokens.js";
import { disarm, registerTool, shape } from "./tools.js";
import { isReady, plan, reveal } from "./viewport.js";

const isLoi = document.body.dataset.screen === "loi";
let held = null; // the token under a press
let carried = null; // where it has been dragged
let turn;

const find = (selector) => document.querySelector(selector);
const mover = () => find("#map [data-mover]");
const nameOf = (token) => token.dataset.token;
const mayMove = (token) => isLoi || token === mover();
const isFree = (token) => plan().dataset.phase === "preparation" || token.matches(".off-stage");
const isAbout = (token) => Boolean(token) && asked()?.query.who === nameOf(token);
const weapon = () => find("#stage [name=weapon][data-weighed]")?.value;
const centimetres = (metres) => Number(metres.toFixed(2));

// The one that a tap on the ground sends there. On a phone, that is the hero whose turn it is.
function chosen() {
  const token = asked() && tokenNamed(asked().query.who);
  return token && mayMove(token) && (token === mover() || isFree(token)) ? token : isLoi ? null : mover();
}

function drop(token, spot, more, options) {
  const [x, y] = spot.map(centimetres);
  const cover = token === mover() && find("[data-moving] [name=cover]")?.value;
  ask("drop", { who: nameOf(token), x, y, ...(cover ? { cover } : {}), ...more }, options);
}

function dropAt(token, spot, options) {
  const onto = tokenAt(spot, { except: token });
  drop(token, spot, onto?.dataset.token ? { onto: nameOf(onto) } : {}, options);
}

const select = (token) => ask("token", { who: nameOf(token), ...(weapon() ? { weapon: weapon() } : {}) });

function targetButton(token) {
  return [...document.querySelectorAll("#stage button[data-target]:enabled")].find(({ dataset }) => {
    const named = JSON.parse(dataset.command ?? "{}").weapon;
    return dataset.target === nameOf(token) && (!weapon() || !named || named === weapon());
  });
}

// The Loi's click on a foe attacks it. Any other attack takes a button that names its target.
function activate(token) {
  const foe = mover() && mover().matches(".enemy") !== token.matches(".enemy") && !token.matches(".neutral");
  const button = isLoi && foe && !isAbout(mover()) && targetButton(token);
  if (button) {
    dismiss();
    button.click();
  } else if (token === mover() && isAbout(token)) dismiss();
  else select(token);
}

function offerPile(pile) {
  const words = document.createElement("div");
  words.dataset.spot = pile[0].dataset.at;
  words.appendChild(document.createElement("p")).textContent = plan().dataset.which;
  for (const token of pile) {
    const button = words.appendChild(document.createElement("button"));
    button.textContent = button.dataset.pick = nameOf(token);
  }
  dismiss();
  showWords(words.outerHTML);
}

function click({ from, target }) {
  const door = target.closest("[data-door]");
  const token = tokenAt(from, { near: !door });
  if (token && !nameOf(token)) return;
  if (token && pileOf(token).length > 1 && !isAbout(token)) offerPile(pileOf(token));
  else if (token) activate(token);
  else if (door) ask("door", { name: door.dataset.door }, { final: true });
  else if (chosen()) drop(chosen(), from, {}, { final: true });
  else dismiss();
}

function step(token, arrow) {
  const aimed = isAbout(token) && asked().path === "drop";
  const spot = (aimed ? [asked().query.x, asked().query.y] : spotOf(token)).map((metres, axis) => metres + arrow[axis]);
  reveal(spot);
  drop(token, spot, { exact: true }, { final: true });
}

// The token's likeness, where it would go.
function likeness(token, [x, y]) {
  const copy = shape("g", { class: `${token.getAttribute("class")} lifted`, transform: `translate(${x} ${y})` });
  copy.append(token.querySelector(".pin").cloneNode(true));
  return copy;
}

export const playing = {
  down({ spot }) {
    const under = tokenAt(spot, { near: true });
    held = under && (pileOf(under).find(isAbout) ?? under);
    return Boolean(held) && mayMove(held);
  },
  move({ dragged, spot }) {
    if (!dragged || !held) return;
    carried = spot;
    if (nameOf(held)) dropAt(held, spot, { dragging: true });
  },
  up(gesture) {
    const token = held;
    held = carried = null;
    if (!gesture.dragged) click(gesture);
    else if (token && nameOf(token)) dropAt(token, gesture.spot, { final: true });
    else token?.dispatchEvent(new CustomEvent("dropped", { bubbles: true, detail: gesture.spot }));
  },
  cancel() {
    if (carried) dismiss();
    held = carried = null;
  },
  key(event) {
    if (event.key === "Escape" && isPrompting()) {
      dismiss();
      return true;
    }
    const token = event.target.closest?.("[data-token]");
    if (!token || !nameOf(token) || event.ctrlKey || event.metaKey || event.altKey) return false;
    if (ARROWS[event.key] && mayMove(token)) step(token, ARROWS[event.key]);
    else if (event.key !== "Enter" && event.key !== " ") return false;
    else if (isAbout(token) && (asked().path === "drop" || token !== mover())) confirm();
    else activate(token);
    return true;
  },
  disarm: dismiss,
  draw() {
    const [token, spot] = carried ? [held, carried] : [asked()?.path === "drop" && tokenNamed(asked().query.who), promptSpot()];
    return [...promptMarks(), ...(token && spot ? [likeness(token, spot)] : [])];
  },
};
registerTool("play", playing);

on("click", "#map [data-pick]", ({ dataset }) => tokenNamed(dataset.pick) && activate(tokenNamed(dataset.pick)));
on("focusin", "#map [data-token]", (token) => token.matches(":focus-visible") && isReady() && reveal(spotOf(token)));

// The turn's own « Bouger ».
on(
  "toggle",
  "#stage details",
  (panel) => {
    if (panel.querySelector("[data-moving]")?.closest("details") !== panel || !mover()) return;
    if (!panel.open) return isLoi && isAbout(mover()) && dismiss();
    document.dispatchEvent(new CustomEvent("map-wanted", { detail: panel }));
    disarm();
    if (isReady()) reveal(spotOf(mover()));
    select(mover());
    mover().focus({ preventScroll: true });
  },
  true,
);

document.addEventListener("map-aimed", ({ detail: spot }) => mover() && drop(mover(), spot, { exact: true }));

on("input", "[data-moving] [name]", (box) => {
  const typed = [...box.closest("[data-moving]").querySelectorAll("[name=to]")].map((each) => each.valueAsNumber);
  const aimed = box.name === "cover" && isAbout(mover()) && asked().path === "drop" && promptSpot();
  if (mover() && (aimed || typed.every(Number.isFinite))) drop(mover(), aimed || typed, { exact: true });
});
on("keydown", "[data-moving] input", (_, { key }) => key === "Enter" && confirm());

// What was asked lapses with the turn. Until then, its answer follows the fight.
document.addEventListener("refreshed", () => {
  const [before, question] = [turn, asked()];
  const ticket = mover() && find("#stage [data-who][data-ticket]")?.dataset.ticket;
  turn = `${plan()?.dataset.fight} ${mover()?.dataset.token} ${ticket}`;
  const named = [question?.query.who, question?.query.onto].filter(Boolean);
  if (!plan() || turn !== before || !named.every(tokenNamed)) {
    held = carried = null;
    dismiss();
  } else if (question && !find("#map .prompt[aria-busy]")) ask(question.path, question.query, { dragging: question.dragging });
});
