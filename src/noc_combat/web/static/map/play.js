// What a click or a drag on a token does.

import { fail, sendCommand } from "../server.js";
import { registerTool, ticket } from "./tools.js";

const isLoi = document.body.dataset.screen === "loi";
const tokenOf = ({ target }) => target.closest("[data-token]");

function attack(token) {
  const buttons = document.querySelectorAll("#stage [data-target]");
  const button = [...buttons].find((each) => each.dataset.target === token.dataset.token);
  const why = document.querySelector("#stage .why");
  if (button) button.click();
  else if (why) fail(why.textContent);
}

registerTool("play", {
  down: (gesture) => isLoi && tokenOf(gesture) !== null,
  up(gesture) {
    const token = tokenOf(gesture);
    if (!token || !isLoi) return;
    if (!gesture.dragged) return attack(token);
    const position = gesture.spot.map((metres) => Math.round(metres * 2) / 2);
    sendCommand({ ticket: ticket(), command: { do: "correct", who: token.dataset.token, position } });
  },
});
