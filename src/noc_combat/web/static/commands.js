// Sends the command that a button carries, completed by its form's fields or by real dice.

import { closeDialog } from "./dialogs.js";
import { fail, on, say, sendCommand } from "./server.js";

// The second half of a double tap must not land on the next decision's button.
const DOUBLE_TAP_MS = 300;
let sending = false;

function fieldsOf(form) {
  const fields = {};
  for (const input of form.elements) {
    if (!input.name || input.value === "" || "state" in input.dataset) continue;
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

// The 10 of a real die often reads 0.
function readFaces(text) {
  if (!/^[\s,;.]*\d[\d\s,;.]*$/.test(text)) return null;
  return text.match(/\d+/g).map((face) => Number(face) || 10);
}

// Cancelling answers no decision, even from inside one's card.
function ticketHolder(form, button) {
  return JSON.parse(button.dataset.command).do === "cancel" ? null : form.closest("[data-ticket]");
}

// `data-state` says where a box's value goes: on the sheet, on a Rouage's only, or on the command.
function addToNewcomer(command, { type, name, value, checked, dataset: { state } }) {
  const typed = type === "select-one" && /^\d+$/.test(value) ? Number(value) : value;
  const given = type === "checkbox" ? checked : typed;
  if (!given || (state === "rouage" && command.combatant.side === "hero")) return;
  (state === "command" ? command : command.combatant)[name] = given;
}

function submissionOf(form, button) {
  const fields = fieldsOf(form);
  const ticket = (ticketHolder(form, button) ?? document.querySelector(".travel"))?.dataset.ticket;
  if (button.dataset.dice === "0") delete fields.indexes;
  if (!("real" in button.dataset)) {
    const dice = fields[button.dataset.diceFrom]?.length ?? Number(button.dataset.dice ?? 0);
    const command = { ...JSON.parse(button.dataset.command), ...fields };
    for (const box of form.querySelectorAll("[data-state]")) addToNewcomer(command, box);
    return { ticket, dice, command };
  }
  const faces = readFaces(form.querySelector("[data-faces]").value);
  if (!faces) return fail(document.body.dataset.badFaces);
  // The choice in view for that many dice knows whether Vécu and Espoir are spent.
  const rows = [...form.querySelectorAll(`[data-dice="${faces.length}"]`)];
  const choice = ("indexes" in fields ? null : rows.find((row) => row.offsetParent)) ?? button;
  return { ticket, command: { ...JSON.parse(choice.dataset.command), ...fields, faces } };
}

on("submit", "form[data-commands]", async (form, event) => {
  event.preventDefault();
  const button = event.submitter;
  const submission = !sending && button?.dataset.command && submissionOf(form, button);
  if (!submission) return;
  const inDialog = form.closest("dialog");
  sending = true;
  document.body.classList.add("settling");
  const pause = "burst" in form.dataset ? 0 : DOUBLE_TAP_MS; // as undo is pressed
  const [done] = await Promise.all([sendCommand(submission), new Promise((resolve) => setTimeout(resolve, pause))]);
  sending = false;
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

// Older browsers ignore `name`, which keeps one panel open at a time.
on("click", "details[name] > summary", ({ parentNode: panel }) => {
  for (const other of panel.parentNode.querySelectorAll("details[name]")) other.open &&= other === panel;
});

on("click", "[data-fold]", (button) => (button.closest("details").open = false));

// Whoever rolls real dice finds the keypad open at every roll.
on("click", "details[data-remember] > summary", ({ parentNode: panel }) => {
  localStorage.setItem(panel.dataset.remember, panel.open ? "" : "open");
});
on("toggle", "details[data-remember][open]", (panel) => panel.scrollIntoView({ block: "nearest" }), true);
document.addEventListener("refreshed", () => {
  for (const panel of document.querySelectorAll("details[data-remember]")) {
    panel.open = Boolean(localStorage.getItem(panel.dataset.remember));
  }
});
