// Keeps a screen up to date, and reconnects by itself after a sleep or a restart.

import { morph } from "./morph.js";
import { encounter, setOffline } from "./server.js";

const PING_MS = 4000;
const SILENCE_MS = 10000;
const RECONNECT_MS = 600;
const KEY_REVOKED = 4401;
const screen = document.body.dataset.screen;
const path = encounter ? `/encounters/live?encounter=${encounter}` : `/live/${screen}`;
let socket;
let heard;
let tab = document.querySelector("[data-tab][aria-selected=true]")?.dataset.tab ?? "";

// A phone is sent only what it shows.
function tellTab() {
  if (tab && socket?.readyState === WebSocket.OPEN) socket.send(tab);
}

document.addEventListener("tab-shown", ({ detail }) => {
  if (detail === tab) return;
  tab = detail;
  tellTab();
});

function connect() {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  heard = Date.now();
  const mine = (socket = new WebSocket(`ws://${location.host}${path}${tab && `?tab=${tab}`}`));
  mine.onopen = tellTab;
  mine.onmessage = ({ data }) => {
    heard = Date.now();
    setOffline(false);
    if (data !== "pong") show(JSON.parse(data));
  };
  mine.onclose = ({ code }) => {
    if (code === KEY_REVOKED) return location.reload();
    setOffline(true);
    setTimeout(() => socket === mine && connect(), RECONNECT_MS);
  };
}

// A socket that died silently is only noticed by its silence.
function checkPulse() {
  if (Date.now() - heard > SILENCE_MS) {
    if (!document.hidden) setOffline(true);
    connect();
  } else if (socket.readyState === WebSocket.OPEN) socket.send("ping");
}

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
  connect();
  setInterval(checkPulse, PING_MS);
  document.addEventListener("visibilitychange", () => document.hidden || checkPulse());
  addEventListener("online", connect);
}
