// The list of heroes follows the table, and a phone goes to its seat as soon as it has one.

import { link, showingState } from "./link.js";
import { morph } from "./morph.js";

const list = document.getElementById("heroes-to-play");
const seat = () => list.querySelector("[data-seat]").dataset.seat;

function receive({ heroes }) {
  const before = seat();
  morph(list, heroes);
  if (seat() && seat() !== before) location.replace("/play");
}

if (list) link(() => "/seats/live", { ...showingState, receive });
