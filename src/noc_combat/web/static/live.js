// Keeps a screen up to date.

import { link, showingState } from "./link.js";
import { morph } from "./morph.js";
import { encounter } from "./server.js";

const screen = document.body.dataset.screen;
const path = encounter ? `/encounters/live?encounter=${encounter}` : `/live/${screen}`;
let tab = document.querySelector("[data-tab][aria-selected=true]")?.dataset.tab ?? "";

function show(regions) {
  const stage = document.getElementById("stage");
  const hadFocus = stage?.contains(document.activeElement);
  const decisionBefore = stage?.querySelector(".card.decision");
  for (const [name, html] of Object.entries(regions)) {
    const region = document.getElementById(name); // the scenery has no place while there is no map
    if (region) morph(region, html);
  }
  if (hadFocus && !stage.contains(document.activeElement)) stage.focus({ preventScroll: true });
  if (stage && decisionBefore !== stage.querySelector(".card.decision")) stage.scrollTop = 0;
  if (regions.roster && document.documentElement.scrollHeight <= innerHeight) {
    document.querySelector("#roster [aria-current]")?.scrollIntoView({ block: "nearest" });
  }
  document.body.dataset.live = "";
  document.dispatchEvent(new CustomEvent("refreshed"));
}

if (screen) {
  // A phone is sent only what it shows.
  const tellTab = () => tab && send(tab);
  const send = link(() => `${path}${tab && `?tab=${tab}`}`, { ...showingState, receive: show, opened: tellTab });
  document.addEventListener("tab-shown", ({ detail }) => {
    if (detail === tab) return;
    tab = detail;
    tellTab();
  });
}
