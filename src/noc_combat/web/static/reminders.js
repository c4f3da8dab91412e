// Shows the Loi's reminders one at a time, until she has dealt with each.

import { on } from "./server.js";

const KEPT = 50;
const dismissed = () => JSON.parse(localStorage.getItem("reminders") ?? "[]");

function showNext() {
  const all = [...document.querySelectorAll("[data-reminder]")];
  const next = all.find((each) => !dismissed().includes(each.dataset.reminder));
  for (const each of all) each.hidden = each !== next;
}

on("click", "[data-dismiss]", ({ form }) => {
  localStorage.setItem("reminders", JSON.stringify([...dismissed(), form.dataset.reminder].slice(-KEPT)));
  showNext();
});
document.addEventListener("refreshed", showNext);
