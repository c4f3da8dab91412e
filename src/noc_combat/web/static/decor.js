// Building the map: the palette of tools behind « Décor », and a picture dropped on the page.

import { closeDialog } from "./dialogs.js";
import { post } from "./forms.js";
import "./map/scale.js";
import { arm, disarm, ticket } from "./map/tools.js";
import "./map/walls_drawing.js";
import "./map/walls_picking.js";
import { on } from "./server.js";

const MAP_FILE = /\.(png|jpe?g|gif|webp|heic|avif|dd2vtt|uvtt|df2vtt)$/i;
const map = document.getElementById("map");
const palette = () => map.querySelector(".decor");
let shown; // the fight, its phase, and whether it had a picture

function showHint() {
  for (const hint of map.querySelectorAll(".hint[data-for]")) hint.classList.toggle("shown", hint.dataset.for === map.dataset.armed);
}

// The tools go away when the fight begins. A first picture, just loaded here, asks for its scale.
function follow() {
  const { fight, phase } = map.querySelector(".plan")?.dataset ?? {};
  const picture = Boolean(map.querySelector(".scenery image"));
  const before = shown;
  shown = { moment: `${fight} ${phase}`, picture, loading: before?.loading && !picture };
  if (!palette()) return;
  if (before?.moment !== shown.moment) palette().open = false;
  if (before?.loading && picture && !map.querySelector("#wall-lines").getAttribute("d")) {
    palette().open = true;
    arm("scale");
  }
  map.querySelector("[data-tool=scale]").disabled = !picture;
}

// The palette hides its own tools when it is shut, and its neighbours when it is open.
function disarmHidden(tools) {
  const armed = map.querySelector("[data-tool][aria-pressed=true]");
  if (armed && tools.contains(armed) !== tools.open) disarm();
}

function noteLoading() {
  if (shown) shown.loading = !shown.picture;
}

// Any other file, and any file dropped on a dialog that isn't the map's, is an import.
function drop(event) {
  map.classList.remove("dropping");
  const [file, ...more] = event.dataTransfer.files;
  const dialog = document.querySelector("dialog[open]");
  const form = dialog?.querySelector("[action='/picture']");
  if (!file || more.length || !ticket() || (dialog && !form)) return;
  if (!file.type.startsWith("image/") && !MAP_FILE.test(file.name)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const body = new FormData(form ?? undefined);
  body.set("files", file);
  body.set("ticket", ticket());
  closeDialog();
  noteLoading();
  post("/picture", body);
}

if (map) {
  new MutationObserver(showHint).observe(map, { attributeFilter: ["data-armed"] });
  document.addEventListener("refreshed", follow);
  on("toggle", ".decor", disarmHidden, true);
  on("submit", "[action='/picture']", noteLoading);
  addEventListener("drop", drop, true);
  addEventListener("dragover", ({ target }) => map.classList.toggle("dropping", map.contains(target)));
  addEventListener("dragleave", () => map.classList.remove("dropping"));
}
