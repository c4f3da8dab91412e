// The Loi's offers: one slip in view at a time, the others a tap away, and any can be put away.

import { on } from "./server.js";

const tray = document.querySelector(".tray");
const away = new Set(JSON.parse(sessionStorage.getItem("slips-away") ?? "[]"));
let known = [];
let shown;

const slips = () => [...tray.querySelectorAll("[data-slip]")];
const waiting = () => known.filter((name) => !away.has(name));

function draw() {
  const names = waiting();
  if (!names.includes(shown)) [shown] = names;
  for (const slip of slips()) slip.classList.toggle("shown", slip.dataset.slip === shown);
  tray.hidden = !known.length;
  tray.querySelector("[data-slip-away]").hidden = !names.length;
  tray.querySelector("[data-slip-next]").hidden = names.length < 2;
  tray.querySelector("[data-slip-next] b").textContent = `${names.indexOf(shown) + 1}/${names.length}`;
  tray.querySelector("[data-slips-back]").hidden = names.length > 0;
  tray.querySelector("[data-slips-back] b").textContent = away.size;
  sessionStorage.setItem("slips-away", JSON.stringify([...away]));
}

// A new slip takes the place of the one in view only if it is more pressing.
function follow() {
  const names = slips().map((slip) => slip.dataset.slip);
  shown = names.find((name) => !away.has(name) && (name === shown || !known.includes(name)));
  known = names;
  for (const name of away) if (!names.includes(name)) away.delete(name);
  draw();
}

on("click", "[data-slip-next]", () => {
  shown = waiting()[waiting().indexOf(shown) + 1];
  draw();
});

on("click", "[data-slip-away]", () => {
  away.add(shown);
  draw();
  if (!shown) tray.querySelector("[data-slips-back]").focus();
});

on("click", "[data-slips-back]", () => {
  away.clear();
  draw();
  tray.querySelector("[data-slip-away]").focus();
});

if (tray) document.addEventListener("refreshed", follow);
