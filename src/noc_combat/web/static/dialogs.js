// The page's one dialog, filled by the server.

import { morph } from "./morph.js";
import { on, request, say } from "./server.js";

const dialog = document.getElementById("dialog");
let edited = false;

export async function openDialog(url) {
  const response = await request(url);
  if (!response) return false;
  const html = await response.text();
  document.body.append(document.querySelector("#toast"));
  dialog.innerHTML = html;
  edited = false;
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  (dialog.querySelector("[autofocus]") ?? dialog.querySelector("input[type=number], [data-close]")).focus();
  document.activeElement.select?.();
  dialog.dispatchEvent(new CustomEvent("opened"));
  return true;
}

export function closeDialog() {
  edited = false;
  dialog.close();
}

on("click", "[data-dialog]", async (button) => {
  document.body.classList.add("busy");
  await openDialog(button.dataset.dialog);
  document.body.classList.remove("busy");
});
on("click", "[data-close]", closeDialog);

// A stray Escape or Back must not throw away a half-filled sheet.
on("input", "dialog form[data-send]:has([name=name])", () => (edited = true));
addEventListener("beforeunload", (event) => edited && event.preventDefault());
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  document.querySelector(".menu[open]")?.removeAttribute("open");
  if (!edited) return;
  event.preventDefault();
  say(document.body.dataset.unsaved);
});
dialog.addEventListener("close", () => {
  edited = false;
  document.body.append(document.querySelector("#toast"));
});

document.addEventListener("click", ({ target }) => {
  const menu = document.querySelector(".menu[open]");
  if (menu && !target.closest(".menu > summary")) menu.open = false;
});

// The list of seats follows the phones as they join.
document.addEventListener("refreshed", async () => {
  const part = dialog.open && dialog.querySelector("[data-refresh]");
  const response = part && (await request(part.dataset.refresh));
  if (!response) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  morph(part, fresh.querySelector("[data-refresh]").innerHTML);
});
