// Requests to the table, and how their failures are told.

const RETRY_MS = 700;
const LONG_OUTAGE_MS = 15000;
const toast = document.getElementById("toast");
let toastTimer;
let outageTimer;
// An encounter's page names it in all that it sends, or the table's fight would be meant.
export const encounter = document.body.dataset.encounter ?? "";
// A page that isn't live names its campaign, since another tab may switch to a different one.
const { screen = "", campaign = "" } = document.body.dataset;

export function say(text, failed = false) {
  // A modal dialog hides the rest of the page, so the toast goes inside it.
  (document.querySelector("dialog[open]") ?? document.body).append(toast);
  toast.textContent = text;
  toast.className = failed ? "failed" : "";
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), 3000 + 50 * text.length);
}

export function fail(text) {
  const box = document.querySelector("dialog[open] > .failure") ?? document.querySelector("[data-failure]");
  if (!box) return say(text, true);
  box.textContent = text;
  box.hidden = false;
  box.scrollIntoView({ block: "nearest" });
}

// Opens the fold that holds a refused box, or the boxes of a refused field.
function unfold(name) {
  if (!name) return;
  const box = document.querySelector(`dialog[open] details :is([name="${name}"], [name^="${name}."])`);
  for (let fold = box?.closest("details"); fold; fold = fold.parentNode.closest("details")) fold.open = true;
}

export function setOffline(offline) {
  const shutOut = document.getElementById("shut-out");
  if (!offline) shutOut.hidden = true;
  document.getElementById("offline").hidden = !offline || !shutOut.hidden;
  if (!offline) setClosed(false);
  adviseIfItLasts(offline);
}

// Waiting mends a short outage, but never a change of address.
function adviseIfItLasts(offline) {
  const advice = document.querySelector("#offline span");
  if (offline) {
    outageTimer ??= setTimeout(() => (advice.hidden = false), LONG_OUTAGE_MS);
  } else {
    clearTimeout(outageTimer);
    outageTimer = null;
    advice.hidden = true;
  }
}

// The Loi has quit. A live screen comes back as it was when she launches the table again.
export function setClosed(closed) {
  document.getElementById("closed").hidden = !closed;
  document.body.classList.toggle("closed", closed);
}

// The Loi has closed the table to the network. It is said until the table answers again.
export function setShutOut() {
  document.getElementById("shut-out").hidden = false;
  setOffline(true);
}

export const delay = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function newId() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

// Resolves to the response, once it is all there, or to null once the failure has been shown.
// With `insist`, which needs an id in the body, it tries until the table answers.
export async function request(url, { insist = false, ...options } = {}) {
  const headers = { "X-Noc-Screen": screen, "X-Noc-Encounter": encounter, "X-Noc-Campaign": campaign, ...options.headers };
  for (;;) {
    try {
      const signal = insist ? AbortSignal.timeout?.(8000) : undefined;
      const response = await fetch(url, { ...options, headers, signal });
      await response.clone().arrayBuffer(); // a connection may drop after the headers
      if (insist) setOffline(false);
      if (response.ok) return response;
      unfold(response.headers.get("X-Noc-Box"));
      fail((await response.json().catch(() => null))?.error.message ?? document.body.dataset.unreachable);
      return null;
    } catch {
      if (!insist) {
        fail(document.body.dataset.unreachable);
        return null;
      }
      setOffline(true);
      await delay(RETRY_MS);
    }
  }
}

// The same for a page or a part of one: its text, or undefined.
export async function fetched(url) {
  return (await request(url))?.text();
}

export function sendCommand(submission) {
  return request("/api/v1/commands", {
    insist: true,
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ id: newId(), ...submission }),
  });
}

// Calls `handle` with the element that matches, for an event anywhere inside it.
export function on(type, selector, handle, capture = false) {
  document.addEventListener(
    type,
    (event) => {
      const element = event.target.closest?.(selector);
      if (element) handle(element, event);
    },
    capture,
  );
}
