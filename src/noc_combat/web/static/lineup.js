// The Loi's order of play: which rows are selected, and the panel beside them that changes them.

import { morph } from "./morph.js";
import { fetched, newId, on, request } from "./server.js";

const MARGIN = 6;
const panel = document.getElementById("quick");
let selected = new Set();
let opener;
let latest;
let drawing;

const all = (selector) => [...document.querySelectorAll(selector)];
const namesIn = (json) => JSON.parse(json);

function markRows() {
  for (const box of all("[data-tick-rows]")) {
    const ticked = namesIn(box.dataset.tickRows).map((name) => selected.has(name));
    box.checked = ticked.every(Boolean);
    box.indeterminate = !box.checked && ticked.some(Boolean);
    box.closest(".line").querySelector(".open").setAttribute("aria-expanded", box.checked);
  }
  document.body.classList.toggle("selecting", selected.size > 0);
}

// Beside the list and level with the row that opened it, as far as the window allows.
// If it grows later, it stays where it is, and scrolls.
function place() {
  panel.style.maxHeight = "";
  const wanted = opener?.isConnected ? opener.getBoundingClientRect().top : panel.offsetTop;
  const beside = document.getElementById("roster").getBoundingClientRect().right + MARGIN;
  panel.style.left = `${Math.max(MARGIN, Math.min(beside, innerWidth - panel.offsetWidth - MARGIN))}px`;
  const top = Math.max(MARGIN, Math.min(wanted, innerHeight - panel.offsetHeight - MARGIN));
  panel.style.top = `${top}px`;
  panel.style.maxHeight = `${innerHeight - top - MARGIN + 1}px`; // offsetHeight is rounded
}

// Resolves once it is drawn, by this request or by one that overtakes it.
const drawPanel = () => (drawing = draw());

async function draw() {
  markRows();
  const query = (latest = new URLSearchParams([...selected].map((name) => ["who", name])));
  const html = selected.size ? await fetched(`/rows?${query}`) : "";
  if (latest !== query) return latest && drawing;
  if (!html) return close();
  morph(panel, html);
  panel.hidden = false;
  panel.removeAttribute("aria-busy");
}

function close() {
  if (panel.contains(document.activeElement)) opener?.focus();
  selected = new Set();
  latest = null;
  panel.hidden = true;
  panel.replaceChildren();
  markRows();
}

// Until it is drawn again, the panel speaks of others than those selected.
async function select(names) {
  selected = new Set(names);
  panel.setAttribute("aria-busy", "true");
  await drawPanel();
  place();
}

function tick(names, ticked) {
  return select(ticked ? [...selected, ...names] : [...selected].filter((name) => !names.includes(name)));
}

export async function openRows(names, control) {
  if (names.length === selected.size && names.every((name) => selected.has(name))) return close();
  opener = control;
  await select(names);
  if (!panel.hidden) panel.focus({ preventScroll: true });
}

function change(fields, names = selected) {
  const [fight] = document.querySelector(".travel").dataset.ticket.split(".");
  const ticket = names === selected ? panel.querySelector("[data-fight]").dataset.fight : `${fight}.`;
  const body = new URLSearchParams({ ...fields, ticket, id: newId() });
  for (const name of names) body.append("who", name);
  return request("/rows", { method: "POST", body, insist: true });
}

on("click", "[data-open-rows]", (button, { ctrlKey, metaKey, shiftKey }) => {
  const names = namesIn(button.dataset.openRows);
  if (ctrlKey || metaKey || shiftKey) tick(names, button.getAttribute("aria-expanded") !== "true");
  else openRows(names, button);
});

on("change", "[data-tick-rows]", (box) => {
  if (!selected.size) opener = box;
  tick(namesIn(box.dataset.tickRows), box.checked);
});

// The second half of a double click would bring on whoever takes the row's place.
on("click", "[data-enter]", (button, { detail }) => detail > 1 || change({ key: "enter" }, namesIn(button.dataset.enter)));

on("click", "#quick:not([aria-busy]) [data-change]", (button, { detail }) => {
  if (detail > 1 && button.matches(".danger")) return; // a double click on its fold may end here
  const only = button.closest("[data-only]")?.dataset.only;
  change(JSON.parse(button.dataset.change), only ? [only] : selected);
});

on("change", "[data-choice-for]", async (list) => {
  if (await change({ key: list.dataset.choiceFor, value: list.value })) return;
  for (const option of list.options) option.selected = option.defaultSelected;
});

on("submit", "[data-words-for]", (form, event) => {
  event.preventDefault();
  change({ key: form.dataset.wordsFor, value: form.elements.value.value });
});

on("click", "[data-quick-close]", close);
on("toggle", "#quick details", place, true);

if (panel) {
  document.addEventListener("refreshed", () => (selected.size ? drawPanel() : markRows()));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && selected.size && close());
  document.addEventListener("pointerdown", ({ target }) => {
    if (selected.size && !target.closest("#quick, .lineup, .travel, [data-face-card]")) close();
  });
  document.getElementById("dialog").addEventListener("opened", close);
  addEventListener("resize", () => panel.hidden || place());
}
