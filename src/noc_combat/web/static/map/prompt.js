// Asks the table what a gesture would do, and shows its answer: marks on the map, and a prompt.

import { morph } from "../morph.js";
import { fetched, on, say, sendCommand } from "../server.js";
import { tokens } from "./tokens.js";
import { drawOverlay, ticket } from "./tools.js";
import { isReady, onRedraw, pixelOf, plan } from "./viewport.js";

const CLEAR_PIXELS = 40;
let question = null; // { path, query, dragging, final }
let waiting = false;
let marks = [];
let answered = null;

const box = () => document.querySelector("#map .prompt");
const answer = () => box()?.querySelector("[data-spot]");

export const asked = () => question;
export const promptMarks = () => marks;
export const promptSpot = () => answer() && JSON.parse(answer().dataset.spot);

// One request at a time: a drag's next one is for wherever the pointer is by then.
// With `final`, what needs no confirming is done.
export async function ask(path, query, { dragging = false, final = false } = {}) {
  question = { path, query, dragging, final };
  box().classList.toggle("dragging", dragging);
  box().setAttribute("aria-busy", "true");
  if (waiting) return;
  waiting = true;
  while (question && question !== answered) {
    const sent = question;
    const html = await fetched(`/map/${sent.path}?${new URLSearchParams(sent.query)}`);
    answered = sent;
    if (html && question && box()) show(html, sent === question && sent.final);
    else if (sent === question) dismiss();
  }
  waiting = false;
  box()?.removeAttribute("aria-busy");
  if (question?.confirmed) confirm();
}

function show(html, final) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const [drawing, words] = template.content.children;
  const atOnce = "atOnce" in words.dataset;
  if (atOnce && final) return play(words.querySelector("button").dataset);
  marks = [...drawing.children];
  showWords(words.outerHTML, !(atOnce && question.dragging));
}

export function showWords(html, visible = true) {
  morph(box().firstElementChild, html);
  box().hidden = !visible;
  singleOut();
  keepClear();
  drawOverlay();
}

async function play({ command, say: said }) {
  dismiss();
  const done = await sendCommand({ ticket: ticket(), command: JSON.parse(command) });
  if (done && said) say(said);
}

// Presses the button of what the gesture asked for, once the table has answered.
// Without one, the keyboard is taken to the other offers.
export function confirm() {
  if (waiting && question) question.confirmed = true;
  else if (answer()?.querySelector(".primary")) answer().querySelector(".primary").click();
  else answer()?.querySelector("button")?.focus();
}

export function dismiss() {
  [question, marks] = [null, []];
  if (box()) {
    if (box().contains(document.activeElement)) plan().focus({ preventScroll: true });
    box().hidden = true;
    box().firstElementChild.replaceChildren();
    singleOut();
  }
  drawOverlay();
}

export const isPrompting = () => Boolean(question || answer());

// At the bottom, unless it would hide there what it is about.
function keepClear() {
  if (!answer() || !isReady()) return;
  const [{ height }, y] = [plan().getBoundingClientRect(), pixelOf(promptSpot())[1]];
  box().classList.toggle("high", y > height / 2 && y > height - box().offsetHeight - CLEAR_PIXELS);
}

function singleOut() {
  const names = JSON.parse(answer()?.dataset.reached ?? "[]");
  for (const token of tokens()) token.classList.toggle("reached", names.includes(token.dataset.token));
}

onRedraw(keepClear);
onRedraw(singleOut);
on("click", "#map .prompt [data-dismiss]", dismiss);
on("submit", "#map .prompt form", (_, { submitter }) =>
  setTimeout(() => {
    dismiss();
    document.dispatchEvent(new CustomEvent("map-played", { detail: JSON.parse(submitter.dataset.command) }));
  }),
);
