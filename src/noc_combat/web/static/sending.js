// Marks the button that was pressed for as long as the page waits for the table.

const { classList } = document.body;
let pressed;
let marked;

function mark() {
  if (classList.contains("settling") || classList.contains("busy")) {
    marked ??= pressed;
    marked?.setAttribute("data-sending", "");
  } else {
    marked?.removeAttribute("data-sending");
    marked = pressed = undefined;
  }
}

addEventListener("click", ({ target }) => (pressed = target.closest?.("button")), true);
new MutationObserver(mark).observe(document.body, { attributeFilter: ["class"] });
document.addEventListener("refreshed", () => marked && mark()); // drawing again takes the mark off
