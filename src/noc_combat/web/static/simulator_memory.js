// What « Jauger » and « Ajuster » keep: her tactics while the tab is open, her latest search while the page is.

const SIDES = ["heroes", "enemies"];
let search;

export const queryOf = (form) => new URLSearchParams(new FormData(form));

export function rememberTactic({ name, value }) {
  if (SIDES.includes(name)) sessionStorage.setItem(`tactic-${name}`, value);
}

export function rememberSearch(form, html) {
  if (form.dataset.remembered) search = { about: form.dataset.remembered, query: queryOf(form), html };
}

// Fills the form as she left it. Returns the search that it made, if it made one.
export function recall(form) {
  const made = search && search.about === form.dataset.remembered ? search : undefined;
  for (const box of made ? form.querySelectorAll("[name]") : []) {
    if (box.type === "checkbox") box.checked = made.query.getAll(box.name).includes(box.value);
    else box.value = made.query.get(box.name);
  }
  for (const box of SIDES.map((side) => form.elements[side])) {
    box.value = sessionStorage.getItem(`tactic-${box.name}`) ?? box.value;
  }
  return made;
}
