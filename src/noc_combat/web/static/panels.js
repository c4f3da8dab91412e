// The panels that open over a decision's card, and the switches that a device remembers.

import { on } from "./server.js";

const openPanels = () => [...document.querySelectorAll("details.over[open]")];

// A panel shows only if those around it do, and what it holds is folded with it.
function follow(panel, { target }) {
  if (target.open) panel.open = true;
  else for (const inner of target.querySelectorAll("details[open]")) inner.open = false;
  for (const other of target.open ? openPanels() : []) other.open = other.contains(target) || target.contains(other);
}
on("toggle", "details.over", follow, true);

// The focus never goes to a control that a panel covers.
on("focusin", ".bout", (_, { target }) => {
  for (const panel of openPanels()) panel.open = panel.contains(target);
});

document.addEventListener("keydown", ({ key }) => {
  const panel = key === "Escape" && !document.querySelector("dialog[open]") && openPanels().pop();
  if (!panel) return;
  panel.open = false;
  panel.querySelector("summary").focus();
});

// Whoever rolls real dice finds the keypad open at every roll.
function recall() {
  for (const box of document.querySelectorAll("input[data-remember]")) {
    box.checked = Boolean(localStorage.getItem(box.dataset.remember));
  }
}
on("change", "input[data-remember]", (box) => {
  localStorage.setItem(box.dataset.remember, box.checked ? "open" : "");
  recall();
});
document.addEventListener("refreshed", recall);
recall();
