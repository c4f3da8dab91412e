// Shows the advice that a player asks for, and points at its button. It never presses that button.

import { fetched, on } from "./server.js";

const box = document.getElementById("advice");
const stage = document.getElementById("stage");
const ticket = () => document.querySelector("[data-ask-advice]")?.dataset.askAdvice;
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
let advisedTicket;

function advice() {
  const { advice: command, count } = box.firstElementChild?.dataset ?? {};
  return command && { command: JSON.parse(command), count };
}

// A card completes some commands from its own controls: the range, the destination, the ticks.
function buttonFor({ command, count }) {
  const fits = (button, free) => {
    const own = JSON.parse(button.dataset.command);
    const sends = Object.keys(command).every((key) => free.includes(key) || same(own[key], command[key]));
    return sends && !button.disabled && !("real" in button.dataset) && (button.dataset.dice ?? count) === count;
  };
  const buttons = [...stage.querySelectorAll("[data-command]")];
  const completed = ["distance", "to", "cover", "indexes", "hits"];
  return buttons.find((each) => fits(each, [])) ?? buttons.find((each) => fits(each, completed));
}

function foldsAround(control) {
  const fold = control?.parentNode.closest("details:not([open])");
  return fold ? [fold.querySelector("summary"), ...foldsAround(fold)] : [];
}

// The button, and each control that it takes to bring it into view.
function way(button, { command }) {
  const control = button ?? (command.to && stage.querySelector("[data-moving]"));
  const steps = [button, ...foldsAround(control)];
  for (const reserve of ["vecu", "espoir"]) {
    const toggle = stage.querySelector(`.with-${reserve}`);
    if (toggle && toggle.checked !== Boolean(command[reserve])) steps.push(...toggle.labels);
  }
  const weapons = command.do === "attack" && stage.querySelector(".title > [name=weapon]");
  if (weapons && weapons.value !== command.weapon) steps.push(weapons);
  return steps.filter(Boolean);
}

function point() {
  if (ticket() !== advisedTicket) box.replaceChildren();
  const given = advice();
  const steps = given ? way(buttonFor(given), given) : [];
  for (const each of stage.querySelectorAll("[data-advised]")) each.toggleAttribute("data-advised", steps.includes(each));
  for (const each of steps) each.toggleAttribute("data-advised", true);
}

on("click", "[data-ask-advice]", async () => {
  const asked = ticket();
  document.body.classList.add("busy");
  const html = await fetched(`/advice?ticket=${asked}`);
  document.body.classList.remove("busy");
  if (!html || asked !== ticket()) return;
  advisedTicket = asked;
  box.innerHTML = html;
  document.dispatchEvent(new CustomEvent("advised"));
  point();
});

on("click", "[data-advice]", () => {
  box.replaceChildren();
  point();
});
// The map then shows the way to the advised spot, to be confirmed or changed.
function offerDestination() {
  const detail = advice()?.command.to;
  if (detail) document.dispatchEvent(new CustomEvent("map-aimed", { detail }));
}
document.addEventListener("map-wanted", () => setTimeout(offerDestination));

on("change", "#stage", point);
on("toggle", "#stage", point, true);
document.addEventListener("refreshed", point);
// A card that is drawn again for its controls loses its marks.
new MutationObserver(point).observe(stage, { subtree: true, attributeFilter: ["aria-busy"] });
