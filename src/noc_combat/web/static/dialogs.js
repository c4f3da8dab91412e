// The page's one dialog, filled by the server.

import { morph } from "./morph.js";
import { fetched, on, say } from "./server.js";

const dialog = document.getElementById("dialog");
const editedForms = new Set();
let shownUrl;

// Opening the dialog that is already shown brings it up to date, and keeps what was typed in it.
export async function openDialog(url) {
  const html = await fetched(url);
  if (!html) return false;
  document.body.append(document.querySelector("#toast"));
  if (dialog.open && url === shownUrl) morph(dialog, html);
  else show(html);
  shownUrl = url;
  return true;
}

function show(html) {
  const carried = dialog.open ? [...dialog.querySelectorAll("[data-carry]")] : [];
  dialog.innerHTML = html;
  editedForms.clear();
  for (const { name, value, checked } of carried) {
    const box = dialog.querySelector(`[name="${name}"]`);
    if (box) Object.assign(box, { value, checked });
  }
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  (dialog.querySelector("[autofocus]") ?? dialog.querySelector("input[type=number], [data-close]")).focus();
  document.activeElement.select?.();
  dialog.dispatchEvent(new CustomEvent("opened"));
}

export function closeDialog() {
  editedForms.clear();
  dialog.close();
}

// Goes on to the next dialog, or closes this one unless another of its forms is half filled.
export async function leaveForm(form, nextUrl) {
  editedForms.delete(form);
  if (nextUrl || editedForms.size) await openDialog(nextUrl ?? shownUrl);
  else closeDialog();
}

const sheetIsEdited = () => [...editedForms].some((form) => form.elements.namedItem("name"));

// True, once the Loi has been told, if leaving the dialog would throw away a half-filled sheet.
export function warnIfUnsaved() {
  if (sheetIsEdited()) say(document.body.dataset.unsaved);
  return sheetIsEdited();
}

// `data-passes` names the boxes whose values, if they were edited, go to the next dialog.
function addressOf(button) {
  if (!button.dataset.passes) return button.dataset.dialog;
  const url = new URL(button.dataset.dialog, location.href);
  for (const name of button.dataset.passes.split(" ")) {
    const box = dialog.querySelector(`[name="${name}"]`);
    if ("edited" in box.dataset) url.searchParams.set(name, box.value);
  }
  return url.pathname + url.search;
}

on("input", "dialog [name]", (box) => (box.dataset.edited = ""));
on("click", "[data-dialog]", async (button) => {
  document.body.classList.add("busy");
  await openDialog(addressOf(button));
  document.body.classList.remove("busy");
});
on("click", "[data-close]", closeDialog);
// A fold at the foot of a dialog would open out of sight.
on("click", "dialog summary", ({ parentNode: fold }) =>
  requestAnimationFrame(() => fold.open && fold.scrollIntoView({ block: "nearest" })),
);

// A stray Escape or Back must not throw away a half-filled sheet.
on("input", "dialog form[data-send]", (form) => editedForms.add(form));
addEventListener("beforeunload", (event) => sheetIsEdited() && event.preventDefault());
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  document.querySelector(".menu[open]")?.removeAttribute("open");
  if (warnIfUnsaved()) event.preventDefault();
});
dialog.addEventListener("close", () => {
  editedForms.clear();
  document.body.append(document.querySelector("#toast"));
});

document.addEventListener("click", ({ target }) => {
  const menu = document.querySelector(".menu[open]");
  if (menu && !target.closest(".menu > summary")) menu.open = false;
});

// A list of seats or a preview follows the table as it changes.
async function refresh() {
  const part = dialog.open && dialog.querySelector("[data-refresh]");
  if (!part) return;
  const asked = (part.asked = Symbol());
  const url = part.dataset.refresh;
  const html = await fetched(url);
  if (!html || part.asked !== asked) return;
  const fresh = new DOMParser().parseFromString(html, "text/html");
  if (url === part.dataset.refresh) morph(part, fresh.querySelector("[data-refresh]").innerHTML);
}
document.addEventListener("refreshed", refresh);
document.addEventListener("attendance-changed", refresh);

// A preview also follows the boxes that `data-previewed` names.
function previewPicks(form) {
  const part = form.querySelector("[data-refresh]");
  const name = form.dataset.previewed;
  const picks = new FormData(form).getAll(name).map((value) => [name, value]);
  part.dataset.refresh = `${part.dataset.refresh.split("?")[0]}?${new URLSearchParams(picks)}`;
}
dialog.addEventListener("opened", () => dialog.querySelectorAll("[data-previewed]").forEach(previewPicks));
on("change", "dialog [data-previewed]", (form) => {
  previewPicks(form);
  refresh();
});
