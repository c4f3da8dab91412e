// The journal's cards: their sums when one is opened, older ones as the reader scrolls back,
// and the Loi's way back to any of them.

import { morph } from "./morph.js";
import { fetched, on, say, sendCommand } from "./server.js";

const PAGE = 40;
const NEAR_PIXELS = 200;
const journal = document.getElementById("journal");
const byId = (id) => document.getElementById(id);
const rankOf = (card) => Number(card?.dataset.id ?? 0);
const firstLive = () => rankOf(journal.querySelector(".deeds:not(#older) > .deed"));
const logShown = () => journal.querySelector("[data-log]")?.dataset.log;
let log;
let opened = null;
let loading = false;
let going = false;

async function fillSums(card) {
  const asked = (card.asked = Symbol());
  const html = await fetched(`/journal/sums?rank=${rankOf(card)}`);
  if (html === undefined || card.asked !== asked) return;
  const sums = card.querySelector(".sums");
  const wasEmpty = !sums.firstChild;
  morph(sums, html);
  if (wasEmpty) card.scrollIntoView({ block: "nearest" });
}

// The older cards must end where those that the table sends begin.
async function loadOlder() {
  const older = byId("older");
  if (!older || loading) return;
  const scroll = older.closest(".scroll");
  const [end, of] = [firstLive(), log];
  const nearTop = scroll.clientHeight && scroll.scrollHeight - scroll.clientHeight + scroll.scrollTop < NEAR_PIXELS;
  const held = older.firstElementChild ? rankOf(older.firstElementChild) : end;
  const gap = older.firstElementChild && rankOf(older.lastElementChild) + 1 < end;
  if (!gap && !(nearTop && held)) return;
  const [start, stop] = gap ? [rankOf(older.lastElementChild) + 1, end] : [Math.max(held - PAGE, 0), held];
  loading = true;
  const html = await fetched(`/journal/cards?start=${start}&end=${stop}`);
  loading = false;
  if (!html?.trim()) return;
  if (of === log && end === firstLive()) older.insertAdjacentHTML(gap ? "beforeend" : "afterbegin", html);
  reopen();
  loadOlder();
}

// A card is drawn anew when it passes from one list to the next.
function reopen() {
  const panel = journal.querySelector(`.deed[data-id="${opened}"] > details`);
  if (panel) panel.open = true;
  return panel?.parentNode;
}

function refresh() {
  const older = byId("older");
  if (log !== logShown()) {
    older?.replaceChildren();
    if (log) opened = null;
    log = logShown();
  }
  if (!older) return;
  while (older.lastElementChild && rankOf(older.lastElementChild) >= firstLive()) older.lastElementChild.remove();
  // Whoever is back at the latest cards, and can't see the older ones, needs them no more.
  const scroll = older.closest(".scroll");
  if (!scroll.scrollTop && scroll.scrollHeight - older.offsetHeight > scroll.clientHeight + NEAR_PIXELS) older.replaceChildren();
  const card = reopen();
  if (card) fillSums(card);
  else if (opened >= firstLive()) opened = null;
  loadOlder();
}

on("click", "#journal .deed summary", (summary) => {
  const card = summary.closest(".deed");
  opened = summary.parentNode.open ? null : rankOf(card);
  for (const other of journal.querySelectorAll("details[open]")) other.open = other === summary.parentNode;
  if (opened === null) return;
  card.querySelector(".sums").replaceChildren();
  fillSums(card);
});

on("click", "[data-through]", async (button, event) => {
  // A card that unfolds may bring a button under the second half of a double click.
  if (going || event.detail > 1) return;
  going = true;
  const { ticket } = (button.closest("[data-ticket]") ?? document.querySelector(".travel")).dataset;
  const done = await sendCommand({ ticket, command: { do: "undo", through: Number(button.dataset.through) } });
  going = false;
  if (!done) return;
  if (!journal) return location.assign("/fight");
  opened = null;
  for (const panel of journal.querySelectorAll("details[open]")) panel.open = false;
  journal.querySelector(".scroll").scrollTop = 0;
  say(button.dataset.say);
});

if (journal) {
  document.addEventListener("refreshed", refresh);
  journal.addEventListener("scroll", loadOlder, true);
  // A phone's journal has no height until its tab is chosen.
  new ResizeObserver(() => log && loadOlder()).observe(journal);
}
