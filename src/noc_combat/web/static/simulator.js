// Streams the results of « Jauger » or « Ajuster » into the dialog, and says when they no longer hold.

import { morph } from "./morph.js";
import { fetched, on } from "./server.js";
import { listen } from "./simulation_socket.js";
import { queryOf, recall, rememberSearch, rememberTactic } from "./simulator_memory.js";

const ENDINGS = { 1000: "failed", 1001: "replaced", 4409: "changed" };
const INTERRUPTED = ["stopped", "replaced"];
const OUTDATED = ["changed", "edited"];
const dialog = document.getElementById("dialog");
const part = (name) => dialog.querySelector(`[data-${name}]`);
let hangUp;

function enter(state) {
  const report = part("report");
  report.dataset.state = state;
  report.disabled = state === "starting" || OUTDATED.includes(state);
  part("stop").disabled = state !== "starting" && state !== "running";
  for (const each of dialog.querySelectorAll("[data-ending]")) each.hidden = each.dataset.ending !== state;
}

function end(state) {
  hangUp?.();
  // Before the first figure, what is shown is a promise, or still that of the run before.
  if (part("pending") || part("report").dataset.state === "starting") part("report").replaceChildren();
  enter(state);
  if (state !== "edited") dialog.querySelector(`[data-ending="${state}"]`)?.scrollIntoView({ block: "nearest" });
  if (INTERRUPTED.includes(state)) watch();
}

const closed = (code) => end(ENDINGS[code] ?? "lost");

// What stays on show without its connection goes out of date all the same.
function watch() {
  if (!part("digest")) return;
  const query = queryOf(part("simulate"));
  query.set("digest", part("digest").dataset.digest);
  hangUp = listen("/simulator/watch", query, show, closed);
}

function show(html) {
  morph(part("report"), html);
  if (part("digest")) rememberSearch(part("simulate"), html);
  enter(part("done") ? "done" : "running");
  if (part("done")) dialog.querySelector(".proposals")?.scrollIntoView({ block: "nearest" });
}

function start() {
  const form = part("simulate");
  if (!form.reportValidity()) return;
  hangUp?.();
  const query = queryOf(form);
  if (form.dataset.remembered) for (const fold of form.querySelectorAll("details")) fold.open = false;
  query.set("follow", "");
  dialog.querySelector(":scope > .failure").hidden = true;
  enter("starting");
  hangUp = listen(form.dataset.simulate, query, show, closed);
}

// An earlier search holds if she asks the same of the same fight, as after an undo.
function resume(form, { query, html }) {
  morph(part("report"), html);
  if (part("digest").dataset.digest !== form.dataset.present) return end("changed");
  if (`${query}` !== `${queryOf(form)}`) return end("edited");
  if (!part("done")) return end("stopped");
  enter("done");
  watch();
}

function nameLocks() {
  const ticked = [...dialog.querySelectorAll("[name=lock]:checked")];
  part("ticked")?.replaceChildren(ticked.map((box) => box.parentNode.textContent.trim()).join(" · "));
}

const isSetting = (box) => box.form?.matches("[data-simulate]");

dialog.addEventListener("opened", () => {
  hangUp?.();
  const form = part("simulate");
  if (!form) return;
  const earlier = recall(form);
  nameLocks();
  if (earlier) resume(form, earlier);
  if (part("at-once")) start();
});
dialog.addEventListener("close", () => dialog.open || hangUp?.());
on("click", "[data-stop]", () => end("stopped"));
on("input", "dialog [name]", (box) => isSetting(box) && part("report").dataset.state && end("edited"));
on("change", "dialog [name]", (box) => {
  if (!isSetting(box)) return;
  rememberTactic(box);
  nameLocks();
  if (part("at-once")) start();
});
on("submit", "[data-simulate]", (_, event) => {
  event.preventDefault();
  start();
});

on("click", "[data-story] > summary", async ({ parentNode: fold }) => {
  const page = fold.querySelector("[data-keep]");
  if (fold.open || page.firstChild) return;
  const html = await fetched(fold.dataset.story);
  if (!html) return (fold.open = false);
  page.innerHTML = html;
  fold.scrollIntoView({ block: "start" });
});

// The workers start while she is still reaching for the button.
for (const type of ["pointerover", "focusin"]) {
  on(type, '[data-dialog^="/dialogs/simulate"], [data-simulate="/tuner"] .primary', () =>
    fetch("/simulator/warm", { method: "POST" }).catch(() => {}),
  );
}
