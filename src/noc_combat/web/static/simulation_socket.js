// A connection that brings a simulation's results as HTML. Closing it cancels the simulation.

import { encounter } from "./server.js";

const PING_MS = 8000;

// Returns what hangs up. `closed` gets the table's code, or none if it has fallen silent.
export function listen(path, query, show, closed) {
  query.set("encounter", encounter);
  const socket = new WebSocket(`ws://${location.host}${path}?${query}`);
  let answered = true;
  const pulse = setInterval(() => {
    if (!answered) return end();
    answered = false;
    if (socket.readyState === WebSocket.OPEN) socket.send("ping");
  }, PING_MS);

  function hangUp() {
    clearInterval(pulse);
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function end(code) {
    hangUp();
    closed(code);
  }

  socket.onmessage = ({ data }) => {
    answered = true;
    if (data !== "pong") show(data);
  };
  socket.onclose = ({ code }) => end(code);
  return hangUp;
}
