// Keyboard shortcuts: a key presses the first control in reach that names it in `data-key`.

const TYPED_IN = "input:not([type=checkbox], [type=radio]), textarea, select:not(.title > *)";

// On a French keyboard the digits would otherwise need Shift.
function digitOf(event) {
  return /^\d$/.test(event.key) ? event.key : event.code?.match(/^Digit(\d)$/)?.[1];
}

// A letter is the one printed on the key, wherever the layout puts it.
function keyOf(event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? "y" : "z", y: "y" }[key];
  return key === "?" ? key : (digitOf(event) ?? key);
}

function inView(element) {
  return element.getClientRects().length && !element.closest("details:not([open])");
}

// Of several cards, keys answer the first that no phone is about to answer.
function keyedCard() {
  const cards = [...document.querySelectorAll(".card.decision, .decision[open]")];
  return cards.find((card) => !("onPhone" in card.dataset)) ?? cards[0];
}

// Its actions under « Autre » need no unfolding.
function inReach(control) {
  const card = control.closest(".decision");
  if (card && card !== keyedCard() && control.dataset.key !== "j") return false;
  return control.closest(".menu, .rest") || inView(control);
}

function typeFace(event, digit) {
  const typing = event.target.matches("[data-faces]");
  const boxes = [...document.querySelectorAll("[data-faces]")].filter(inView);
  const faces = typing ? event.target : (boxes.find((box) => keyedCard()?.contains(box)) ?? boxes[0]);
  if (!faces || (typing && event.key === digit)) return faces;
  event.preventDefault();
  if (typing) faces.setRangeText(digit, faces.selectionStart, faces.selectionEnd, "end");
  else faces.value = `${faces.value} ${digit}`.trim();
  faces.focus({ preventScroll: true });
  return faces;
}

document.addEventListener("keydown", (event) => {
  const key = !event.altKey && !event.repeat && event.key && keyOf(event);
  if (!key || document.querySelector("dialog[open]")) return;
  // A dialog that has just closed keeps the focus until the next frame.
  const typing = event.target.matches(TYPED_IN) && !event.target.closest("dialog");
  // With a keypad open, a digit is a real die's face and must not throw any.
  if (/^\d$/.test(key) && (!typing || event.target.matches("[data-faces]")) && typeFace(event, key)) return;
  if (typing) return;
  const control = [...document.querySelectorAll("[data-key]")].find(
    (each) => each.dataset.key.split(" ").includes(key) && !each.disabled && inReach(each),
  );
  if (!control) return;
  event.preventDefault();
  control.click();
});
