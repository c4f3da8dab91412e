// Has a decision's card drawn again when its controls change, so that its odds follow them, and
// when a card that a crowded fight left undrawn comes into view.

import { morph } from "./morph.js";
import { fetched, on } from "./server.js";

const asked = new WeakMap();
const drawings = new WeakMap();
// A range that was picked outlasts the actions that come before the attack.
const pickedRanges = new Map();

function controlsOf(decision) {
  const { who, ticket } = decision.dataset;
  const query = new URLSearchParams({ who, ticket });
  for (const box of decision.querySelectorAll("[data-weighed]")) {
    const set = box.matches("[type=checkbox], [type=radio]") ? box.checked : box.value !== "" && box.validity.valid;
    if (set) query.append(box.name, box.type === "number" ? box.valueAsNumber : box.value);
  }
  return query;
}

async function draw(decision) {
  const card = decision.querySelector("[data-card]");
  const query = controlsOf(decision);
  asked.set(card, query);
  card.dataset.keep = ""; // the live connection only knows the card as it was first shown
  card.setAttribute("aria-busy", "true");
  const html = await fetched(`/card?${query}`);
  if (asked.get(card) !== query) return drawings.get(decision);
  if (html) morph(card, html);
  for (const range of card.querySelectorAll(".ranges [checked]")) range.checked = true;
  card.removeAttribute("aria-busy");
}

function redraw(inside) {
  const decision = inside.closest(".decision");
  drawings.set(decision, draw(decision));
}

// Resolves once that button carries the weapon and the range that were last picked.
export function upToDate(button) {
  return button.matches(".target") ? drawings.get(button.closest(".decision")) : undefined;
}

function drawWhatIsInView() {
  for (const gap of document.querySelectorAll("[data-undrawn]")) {
    if (gap.getClientRects().length && !gap.closest("details:not([open])")) redraw(gap);
  }
}

function pickRangeAgain() {
  for (const range of document.querySelectorAll(".ranges input:not(:checked)")) {
    if (pickedRanges.get(range.closest(".decision").dataset.who) === range.value) range.click();
  }
}

on("input", "[data-weighed]", redraw);
on("input", ".ranges input", (range) => pickedRanges.set(range.closest(".decision").dataset.who, range.value));
on("click", ".target", (target) => pickedRanges.delete(target.closest(".decision").dataset.who));
on("toggle", "details.decision", drawWhatIsInView, true);
document.addEventListener("refreshed", () => {
  document.querySelectorAll("[data-card][data-keep]").forEach(redraw);
  pickRangeAgain();
  drawWhatIsInView();
});
