// A phone's tabs, and how a new decision calls its player.

import { on } from "./server.js";
import { shield } from "./shield.js";

const IDLE_MS = 4000;
const title = document.title;
const tabs = [...document.querySelectorAll("[role=tab]")];
const tab = (name) => document.getElementById(`tab-${name}`);
const isShown = (name) => tab(name).getAttribute("aria-selected") === "true";
let called = document.querySelector("[data-yours]")?.dataset.yours;
let fingers = 0;
let touched = -IDLE_MS;

function show(name) {
  for (const each of tabs) {
    const shown = each === tab(name);
    each.setAttribute("aria-selected", shown);
    each.tabIndex = shown ? 0 : -1;
    document.getElementById(each.getAttribute("aria-controls")).classList.toggle("shown", shown);
  }
  document.dispatchEvent(new CustomEvent("tab-shown", { detail: name }));
}

on("click", "[role=tab]", ({ dataset }) => show(dataset.tab));
on("keydown", "[role=tab]", (from, { key }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step) return;
  const offered = tabs.filter((each) => !each.hidden);
  const next = offered[(offered.indexOf(from) + step + offered.length) % offered.length];
  next.focus();
  show(next.dataset.tab);
});

// « Bouger » leads to the map, and an attack declared there leads back to its dice.
document.addEventListener("map-wanted", ({ detail: panel }) => {
  panel.open = false;
  show("map");
});
document.addEventListener("map-played", ({ detail: command }) => command.do === "attack" && show("action"));

// Whoever is busy with another tab is called by the strip and the action's tab, and left there.
function isBusy() {
  const typing = document.activeElement.matches("input, textarea, select");
  return fingers > 0 || typing || performance.now() - touched < IDLE_MS;
}
for (const type of ["touchstart", "touchend", "touchcancel"]) {
  addEventListener(type, ({ touches }) => (fingers = touches.length), { capture: true, passive: true });
}
for (const type of ["pointerdown", "pointerup", "touchmove", "wheel", "keydown"]) {
  addEventListener(type, () => (touched = performance.now()), { capture: true, passive: true });
}

function callPlayer() {
  const call = document.querySelector("[data-yours]");
  const ticket = call?.dataset.yours;
  document.title = call ? `▶ ${call.textContent}` : title;
  tab("action").classList.toggle("calling", Boolean(call ?? document.querySelector("#stage .dying")));
  if (ticket === called) return;
  shield();
  if (call && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
  if (call && !isBusy()) show("action");
  called = ticket;
}

function refresh() {
  tab("map").hidden = !document.querySelector("[data-mapped]");
  callPlayer();
  if (tab("map").hidden && isShown("map")) show("action");
}

on("click", "[data-yours]", () => show("action"));
document.addEventListener("advised", () => show("action"));
document.addEventListener("refreshed", refresh);
show(document.querySelector("#stage > :not(.nothing)") ? "action" : "sheet"); // between fights, nothing may be going on
refresh();
