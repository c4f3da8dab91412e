// On every page of the Loi's: the phones that claim a hero, and the lists that follow the table.

import { link } from "./link.js";
import { morph } from "./morph.js";
import { on, request, say } from "./server.js";

const claims = document.getElementById("claims");
const dialog = document.getElementById("dialog");
const party = document.querySelector("[data-party]");
let partyShown;
let partyAsked = 0;

function receive(news) {
  if ("claims" in news) morph(claims, news.claims);
  keepInReach();
  if (news.warning && !document.querySelector("dialog[open] [data-attendance]")) say(news.warning, true);
  if (news.attendance) document.dispatchEvent(new CustomEvent("attendance-changed"));
  if (news.party && partyShown && news.party !== partyShown) redrawParty();
  partyShown = news.party ?? partyShown;
}

// Nothing outside a modal dialog can be pressed.
function keepInReach() {
  const place = dialog.open && claims.childElementCount ? dialog : document.body;
  if (claims.parentNode !== place) place.append(claims);
}

async function redrawParty() {
  const mine = ++partyAsked;
  const html = await fetch(location.href).then((response) => response.text()).catch(() => "");
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const fresh = body.querySelector("[data-party]");
  if (!fresh || mine !== partyAsked || body.dataset.campaign !== document.body.dataset.campaign) return;
  morph(party, fresh.innerHTML);
  document.querySelector("[data-filter]")?.dispatchEvent(new Event("input", { bubbles: true }));
}

// It leaves an open dialog as it is. A claim names its own campaign, whichever the page shows.
on("submit", "#claims form", async (form, event) => {
  event.preventDefault();
  const body = new FormData(form);
  if (event.submitter.name) body.set(event.submitter.name, "");
  const response = await request("/seats/answer", { method: "POST", body, headers: { "X-Noc-Campaign": "" } });
  if (response) say((await response.json()).say);
});

if (claims) {
  new MutationObserver(keepInReach).observe(dialog, { childList: true, attributeFilter: ["open"] });
  link(() => `/players/live?party=${Boolean(party)}`, { receive });
}
