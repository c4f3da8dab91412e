// A live connection to the table, which comes back by itself after a sleep or a restart.

import { setClosed, setOffline, setShutOut } from "./server.js";

const PING_MS = 4000;
const SILENCE_MS = 10000;
const PROBE_MS = 600;
const PROBE_PATIENCE_MS = 3000;
const KEY_REVOKED = 4401;
const NETWORK_CLOSED = 4403;
const TABLE_CLOSED = 4410;

// For the connection that a page lives by: the page says how it fares.
export const showingState = {
  heard: () => setOffline(false),
  lost(code) {
    if (code === TABLE_CLOSED) setClosed(true);
    else if (code === NETWORK_CLOSED) setShutOut();
    else setOffline(true);
  },
  revoked: () => location.reload(),
};

// `path()` is asked at each connection. `lost` is given the closing code, if there was one.
// Returns a function that sends a word, if the connection is up.
export function link(path, { receive, opened, heard, lost, revoked }) {
  let socket = null;
  let heardAt;
  let probing;

  function connect() {
    clearInterval(probing);
    heardAt = Date.now();
    socket = new WebSocket(`ws://${location.host}${path()}`);
    socket.onopen = () => opened?.();
    socket.onmessage = ({ data }) => {
      heardAt = Date.now();
      heard?.();
      if (data !== "pong") receive(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      drop();
      if (code === KEY_REVOKED) return revoked?.();
      lost?.(code);
      seek();
    };
  }

  function drop() {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  // Firefox waits longer after each WebSocket that fails, so none is opened until HTTP answers.
  function seek() {
    drop();
    clearInterval(probing);
    probing = setInterval(probe, PROBE_MS);
  }

  // Probes overlap: one that hangs on a dead network doesn't hold up the next.
  async function probe() {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PROBE_PATIENCE_MS);
    const response = await fetch("/pulse", { signal: patience.signal }).catch(() => null);
    if (response?.ok && !socket) connect();
  }

  function send(word) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(word);
  }

  function startOver() {
    seek();
    probe();
  }

  // A socket that died silently is only noticed by its silence.
  function checkPulse() {
    if (!socket || Date.now() - heardAt <= SILENCE_MS) return send("ping");
    if (!document.hidden) lost?.();
    startOver();
  }

  connect();
  setInterval(checkPulse, PING_MS);
  document.addEventListener("visibilitychange", () => document.hidden || checkPulse());
  addEventListener("online", startOver);
  return send;
}
