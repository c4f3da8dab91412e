// A sheet's rows of weapons. One of the "in hand" buttons is always ticked.

import { fetched, on } from "./server.js";

const RADIO = "[name=in_hand]";

// Arrows and letters change a closed list at every key: she is browsing it, until Enter.
let browsing = false;
on("keydown", "[data-add-row]", (select, event) => {
  if (event.key === "Enter" && select.value) {
    event.preventDefault();
    addRow(select);
  } else browsing = true;
  setTimeout(() => (browsing = false));
});
on("keypress", "[data-add-row]", () => {
  browsing = true;
  setTimeout(() => (browsing = false));
});
on("change", "[data-add-row]", (select) => browsing || addRow(select));
// A weapon that was only browsed must not look added, nor be impossible to pick from the open list.
for (const type of ["focusout", "pointerdown"]) {
  on(type, "[data-add-row]", (select, event) => event.target === select && (select.value = ""));
}

// A sheet that is saved while a weapon's row is on its way waits for it.
const coming = new Set();
function addRow(select) {
  const row = fetchRow(select).finally(() => coming.delete(row));
  coming.add(row);
}
async function awaitRows(form, event) {
  if (!coming.size) return;
  event.preventDefault();
  event.stopPropagation();
  await Promise.allSettled(coming);
  if (form.isConnected) form.requestSubmit(event.submitter);
}
on("submit", "form", awaitRows, true);

async function fetchRow(select) {
  const pick = select.value;
  select.value = "";
  const html = pick && (await fetched(select.dataset.addRow + encodeURIComponent(pick)));
  if (!html) return;
  const { form } = select;
  const rows = form.querySelector("[data-rows]");
  const takesIt = "disarmed" in form.dataset || !rows.querySelector(RADIO);
  rows.insertAdjacentHTML("beforeend", html);
  rows.lastElementChild.dataset.added = "";
  if (takesIt) rows.lastElementChild.querySelector(RADIO)?.click();
}

// The weapon in hand gives way to its replacement, whether that is added before or after.
on("click", "[data-remove-row]", (button) => {
  const { form } = button;
  button.closest("[data-row]").remove();
  form.dispatchEvent(new Event("input", { bubbles: true }));
  if (form.querySelector(`${RADIO}:checked`)) return;
  const replacement = [...form.querySelectorAll(`[data-added] ${RADIO}`)].pop();
  (replacement ?? form.querySelector("[data-empty-hands]")).checked = true;
  if (!replacement) form.dataset.disarmed = "";
});

on("click", RADIO, ({ form }) => delete form.dataset.disarmed);
