// Ordinary forms: sent without leaving the page, so that a refusal keeps what was typed.

import { closeDialog, leaveForm, openDialog, warnIfUnsaved } from "./dialogs.js";
import { morph } from "./morph.js";
import { fetched, newId, on, request, say, setClosed } from "./server.js";

const { classList } = document.body;

export async function post(url, body, form) {
  if (classList.contains("busy")) return;
  classList.add("busy");
  const response = await request(url, { method: "POST", body });
  const reply = response && (await response.json());
  if (reply && "go" in reply) {
    closeDialog();
    if (reply.say) sessionStorage.setItem("say", reply.say);
    return reply.go ? location.assign(reply.go) : location.reload();
  }
  if (reply) await leaveForm(form, reply.dialog);
  if (reply?.redraw) await redraw(reply.redraw);
  if (reply && "closed" in reply) setClosed(true);
  if (reply?.say) say(reply.say);
  classList.remove("busy");
}

// Brings a part of the page up to date, behind a dialog that stays open.
async function redraw(id) {
  const part = document.getElementById(id);
  const html = part && (await fetched(location.href));
  const fresh = html && new DOMParser().parseFromString(html, "text/html").getElementById(id);
  if (fresh) morph(part, fresh.innerHTML);
}

addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload(); // the Back button brought back an outdated page
  if (sessionStorage.getItem("say")) say(sessionStorage.getItem("say"));
  sessionStorage.removeItem("say");
});

on("submit", "form[data-send]", (form, event) => {
  event.preventDefault();
  const button = event.submitter;
  const body = new FormData(form);
  if (button?.name) body.set(button.name, button.value);
  body.set("id", (form.dataset.request ??= newId()));
  post(button?.getAttribute("formaction") ?? form.getAttribute("action"), body, form);
});

on("change", "[data-autosend]", (input) => {
  input.form.requestSubmit();
  if (input.type === "file") input.value = ""; // so that the corrected file can be chosen again
});

on("change", "input[type=file]", (input) => {
  const [file] = input.files;
  const label = input.parentNode.querySelector("output");
  if (label) label.textContent = file ? `(${file.name})` : "";
});

// A box that is refused inside a folded panel could not be shown.
on("invalid", "details", (panel) => (panel.open = true), true);

on("click", "[data-check-all]", (button) => {
  for (const radio of button.form.querySelectorAll(`[value="${button.dataset.checkAll}"]`)) radio.checked = true;
});

// A number typed beside a row of chips takes their place, until one of them is picked again.
on("input", "[data-overrides]", (box) => {
  for (const chip of box.form.elements[box.dataset.overrides]) chip.checked = box.value === "" && chip.defaultChecked;
});
on("change", "[type=radio]", (chip) => {
  const box = chip.form?.querySelector(`[data-overrides="${chip.name}"]`);
  if (box) box.value = "";
});

// Ticks a whole side, or unticks it if it already is.
on("click", "[data-tick]", (button) => {
  const boxes = [...button.form.querySelectorAll(`.${button.dataset.tick} > [name="who"]`)];
  const ticked = boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = !ticked;
});

// Enter would press the form's first button: it presses that of its own part, or none.
on("keydown", "form[data-parts] input", (input, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  input.closest("[data-part]")?.querySelector("button").click();
});

// As `plain` in table/library.py: without case, accents or the kind of apostrophe.
const plain = (text) =>
  text
    .toLowerCase()
    .replace(/[\u2018\u2019\u02bc\u2032`\u00b4]/g, "'")
    .replace(/[œæß]/g, (letter) => ({ œ: "oe", æ: "ae", ß: "ss" })[letter])
    .normalize("NFKD")
    .replace(/\p{M}/gu, "");

on("input", "[data-filter]", (input) => {
  const words = plain(input.value).split(/\s+/);
  const place = input.closest("dialog, main");
  for (const item of place.querySelectorAll("[data-filtered]")) {
    const text = plain((item.querySelector("[data-words]") ?? item).textContent);
    item.hidden = !words.every((word) => text.includes(word));
  }
  const found = place.querySelector("[data-filtered]:not([hidden], details:not([open]) *)");
  place.querySelector("[data-nothing-found]").hidden = Boolean(found) || !input.value.trim();
});

if ("drop" in document.body.dataset) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    const files = [...event.dataTransfer.files];
    if (!files.length) return;
    event.preventDefault();
    if (warnIfUnsaved()) return;
    const body = new FormData();
    for (const file of files) body.append("files", file);
    if (await openDialog("/dialogs/import")) post("/import", body);
  });
}
