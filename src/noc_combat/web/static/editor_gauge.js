// The gauge of an encounter's editor. It rests while the page is out of sight.

import { openDialog } from "./dialogs.js";
import { morph } from "./morph.js";
import { listen } from "./simulation_socket.js";

const RECONNECT_MS = 2000;
const gauge = document.getElementById("difficulty");
let hangUp;
let retry;

function setLost(lost) {
  gauge.classList.toggle("lost", lost);
  gauge.querySelector("[data-lost]").hidden = !lost;
}

function show(html) {
  morph(gauge.querySelector("[data-reading]"), html);
  setLost(false);
}

function connect() {
  hangUp?.();
  clearTimeout(retry);
  if (document.hidden) return;
  hangUp = listen("/simulator/gauge", new URLSearchParams(), show, () => {
    setLost(true);
    retry = setTimeout(connect, RECONNECT_MS);
  });
}

if (gauge) {
  connect();
  document.addEventListener("visibilitychange", connect);
  // « Ajuster » was pressed on another page.
  if (location.hash === "#tune") {
    history.replaceState(null, "", location.pathname);
    openDialog("/dialogs/tune");
  }
}
