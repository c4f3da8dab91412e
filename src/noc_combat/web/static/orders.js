// Sends the command that a button carries, completed by its form's fields or by real dice.

import { closeDialog } from "./dialogs.js";
import { fail, on, say, sendOrder } from "./server.js";

// The second half of a double tap must not land on the next decision's button.
const DOUBLE_TAP_MS = 300;
let sending = false;

function fieldsOf(form) {
  const fields = {};
  for (const input of form.elements) {
    if (!input.name || input.value === "") continue;
    const isBox = input.type === "checkbox";
    const numeric = isBox || input.type === "number" || "number" in input.dataset;
    const value = numeric ? Number(input.value) : input.value;
    if (!("list" in input.dataset)) fields[input.name] = value;
    else {
      fields[input.name] ??= [];
      if (!isBox || input.checked) fields[input.name].push(value);
    }
  }
  return fields;
}

// The 10 of a real die often reads 0, and "835" can only be three dice.
function readFaces(text) {
  if (!/^[\s,;.]*\d[\d\s,;.]*$/.test(text)) return null;
  return text.match(/10|\d/g).map((face) => Number(face) || 10);
}

function orderOf(form, button) {
  const fields = fieldsOf(form);
  const ticket = form.closest("[data-ticket]")?.dataset.ticket;
  if (button.dataset.dice === "0") delete fields.indexes;
  if (!("real" in button.dataset)) {
    const dice = fields[button.dataset.diceFrom]?.length ?? Number(button.dataset.dice ?? 0);
    return { ticket, dice, command: { ...JSON.parse(button.dataset.command), ...fields } };
  }
  const faces = readFaces(form.querySelector("[data-faces]").value);
  if (!faces) return fail(document.body.dataset.badFaces);
  // The choice in view for that many dice knows whether Vécu and Espoir are spent.
  const rows = [...form.querySelectorAll(`[data-dice="${faces.length}"]`)];
  const choice = ("indexes" in fields ? null : rows.find((row) => row.offsetParent)) ?? button;
  return { ticket, command: { ...JSON.parse(choice.dataset.command), ...fields, faces } };
}

on("submit", "form[data-order]", async (form, event) => {
  event.preventDefault();
  const button = event.submitter;
  const order = !sending && button?.dataset.command && orderOf(form, button);
  if (!order) return;
  const inDialog = form.closest("dialog");
  sending = true;
  if (form.closest("#stage")) document.body.classList.add("settling");
  const [done] = await Promise.all([
    sendOrder(order).finally(() => (sending = false)),
    form.closest("#stage") && new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS)),
  ]);
  document.body.classList.remove("settling");
  if (done && button.dataset.say) say(button.dataset.say);
  else if (done && inDialog) closeDialog();
});

on("click", "[data-face]", (key) => {
  const input = key.form.querySelector("[data-faces]");
  input.value = key.dataset.face && `${input.value} ${key.dataset.face}`.trim();
});

// Enter would otherwise press the form's first button, which rolls no dice.
on("keydown", ".answer input", (input, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  if ("faces" in input.dataset) input.form.querySelector("[data-real]").click();
});

on("click", "[data-fold]", (button) => (button.closest("details").open = false));

// Whoever rolls real dice finds the keypad open at every roll.
on("click", "details[data-remember] > summary", ({ parentNode: panel }) => {
  localStorage.setItem(panel.dataset.remember, panel.open ? "" : "open");
});
document.addEventListener("refreshed", () => {
  for (const panel of document.querySelectorAll("details[data-remember]")) {
    panel.open = Boolean(localStorage.getItem(panel.dataset.remember));
  }
});
