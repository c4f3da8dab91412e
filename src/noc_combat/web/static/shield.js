// A tap that was meant for what has just gone must not press what took its place.

const SHIELD_MS = 400;
const { classList } = document.body;
let timer;
let outdated = false;

export function shield() {
  outdated = true;
  classList.add("shielded");
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove("shielded"), SHIELD_MS);
}

// A finger that came down too early may be lifted well after. The keyboard's clicks have no `detail`.
function dropOutdated(event) {
  if (!outdated || !event.detail || !event.target.closest("#stage, #aids form")) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("pointerdown", () => (outdated = classList.contains("shielded")), true);
addEventListener("click", dropOutdated, true);
