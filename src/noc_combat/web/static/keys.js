// Keyboard shortcuts: a key presses the first control in view that names it in `data-key`.

function keyOf(event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? "y" : "z", y: "y" }[key];
  // On a French keyboard the digits would otherwise need Shift.
  return event.code.match(/^Digit(\d)$/)?.[1] ?? key;
}

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=checkbox], [type=radio]), textarea, select");
  const key = !typing && !event.altKey && !event.repeat && event.key && keyOf(event);
  if (!key || document.querySelector("dialog[open]")) return;
  const faces = /^\d$/.test(key) && [...document.querySelectorAll("[data-faces]")].find(inView);
  if (faces) {
    // With the keypad open, a digit is a real die's face and must not throw any.
    event.preventDefault();
    faces.focus();
    faces.value = `${faces.value} ${key}`.trim();
    return;
  }
  const control = [...document.querySelectorAll("[data-key]")].find(
    (each) => each.dataset.key === key && !each.disabled && (each.closest(".menu") || inView(each)),
  );
  if (!control) return;
  event.preventDefault();
  control.click();
});

function inView(element) {
  return element.getClientRects().length && !element.closest("details:not([open])");
}
