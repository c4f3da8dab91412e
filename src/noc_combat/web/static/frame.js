// The Loi's frame: the cards of a fight without a map, the tab's title, and the Rouages' settings.

import { openRows } from "./lineup.js";
import { on } from "./server.js";

// As a token does, a foe's card presses the turn's own button for it. Any other opens its row.
on("click", "[data-face-card]", (card) => {
  const name = card.dataset.faceCard;
  const buttons = [...document.querySelectorAll("#stage form > [data-target]:enabled")];
  const button = buttons.find((each) => each.dataset.target === name);
  if (button) button.click();
  else openRows([name], card);
});

document.addEventListener("refreshed", () => {
  const named = document.querySelector("#gauges [data-title]");
  if (named) document.title = named.dataset.title;
});

document.addEventListener("pointerdown", ({ target }) => {
  if (!target.closest(".steering")) document.querySelector(".steering[open]")?.removeAttribute("open");
});
on("keydown", ".steering", (settings, { key }) => key === "Escape" && (settings.open = false));
