// Sends the command that a button carries, completed by its form's fields or by real dice.

import { upToDate } from "./cards.js";
import { closeDialog } from "./dialogs.js";
import { asOrdered } from "./orders.js";
import { delay, fail, on, say, sendCommand } from "./server.js";

// The second half of a double tap must not land on the next decision's button.
const DOUBLE_TAP_MS = 300;
// The result comes by the live connection, which may be slower than the answer, or dead.
const RESULT_MS = 2000;
let sending = false;

const nextRefresh = () => new Promise((resolve) => document.addEventListener("refreshed", resolve, { once: true }));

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

// A choice that spends a reserve is on offer while its box is ticked, and then only that one.
function isOnOffer(row) {
  const ticked = (reserve) => row.form.querySelector(`.with-${reserve}:checked`);
  return !row.matches(ticked("vecu") ? ".no-vecu" : ".vecu") && (!row.matches(".espoir") || ticked("espoir"));
}

function submissionOf(form, button) {
  const fields = fieldsOf(form);
  const ticket = (ticketHolder(form, button) ?? document.querySelector(".travel"))?.dataset.ticket;
  if (button.dataset.dice === "0") delete fields.indexes;
  if (!("real" in button.dataset)) {
    const dice = fields[button.dataset.diceFrom]?.length ?? Number(button.dataset.dice ?? 0);
    const command = { ...JSON.parse(button.dataset.command), ...fields };
    for (const box of form.querySelectorAll("[data-state]")) addToNewcomer(command, box);
    return { ticket, dice, command: asOrdered(command, button) };
  }
  const faces = button.dataset.real === "none" ? [] : readFaces(form.querySelector("[data-faces]").value);
  if (!faces) return fail(document.body.dataset.badFaces);
  // The choice on offer for that many dice knows whether Vécu and Espoir are spent.
  const rows = [...form.querySelectorAll(`[data-dice="${faces.length}"]`)];
  const choice = ("indexes" in fields ? null : rows.find(isOnOffer)) ?? button;
  if (!faces.length) delete fields.indexes;
  return { ticket, command: { ...JSON.parse(choice.dataset.command), ...fields, faces } };
}

on("submit", "form[data-commands]", async (form, event) => {
  event.preventDefault();
  const button = event.submitter;
  const drawing = button && upToDate(button);
  if (drawing) await drawing;
  const submission = !sending && button?.dataset.command && button.isConnected && !button.disabled && submissionOf(form, button);
  if (!submission) return;
  const inDialog = form.closest("dialog");
  sending = true;
  document.body.classList.add("settling");
  const pause = "burst" in form.dataset ? 0 : DOUBLE_TAP_MS; // as undo is pressed
  // A form that holds a ticket spends it, which shows. Any other may change nothing.
  const shown = "live" in document.body.dataset && form.closest("[data-ticket]") && nextRefresh();
  const [done] = await Promise.all([sendCommand(submission), delay(pause)]);
  if (done) await Promise.race([shown, delay(RESULT_MS)]);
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
  if ("faces" in input.dataset) input.form.querySelector(".primary[data-real]").click();
});
