// The Loi's orders: a Rouage's attack in one click, and one action for its whole group.

import { on } from "./server.js";

const toGroup = (scope) => Boolean(scope.querySelector("[data-to-group]:checked"));

// The command of a button, as an order if the switches of its card make it one.
export function asOrdered(command, button) {
  const card = button.closest(".decision");
  if (!card || !button.matches(".target, [data-orderable]")) return command;
  const group = toGroup(card);
  const inOneClick = button.matches(".target") && card.querySelector("[data-own-dice]:not(:checked)");
  if (!group && !inOneClick) return command;
  const { who, target, weapon, distance } = command;
  return { do: "order", who, action: command.do, target, weapon, distance, group };
}

const showScope = () => document.body.classList.toggle("to-group", toGroup(document));
on("change", "[data-to-group]", showScope);
document.addEventListener("refreshed", showScope);
