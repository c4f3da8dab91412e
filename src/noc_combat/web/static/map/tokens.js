// How large the tokens are drawn, and which one a pointer means. Each stays on its own spot.

import { distance, metresPerPixel, onRedraw, plan } from "./viewport.js";

const DRAWN = 40; // a token's width in its own units
const METRES = 1.3;
const CROWDED_PIXELS = 20;
const [SMALLEST, LARGEST] = [1.9, 3.4]; // in the page's em
const TARGET_PIXELS = 22; // a radius
const PILE_PIXELS = 7;
const widths = new WeakMap();

export const tokens = () => [...plan().querySelectorAll("[data-token]")];
export const tokenNamed = (name) => tokens().find((each) => each.dataset.token === name);
export const spotOf = (token) => JSON.parse(token.dataset.at);
const pixelsBetween = (a, b) => distance(a, b) / metresPerPixel();
const isIdle = (token) => token.matches(".out, .fled, .off-stage");

// The token drawn under a point or, with `near`, one that a finger could be aiming at.
export function tokenAt(spot, { near = false, except = null } = {}) {
  const within = (token) => Math.max((widths.get(token) ?? DRAWN) / 2 + 2, near ? TARGET_PIXELS : 0);
  const found = tokens()
    .map((token) => ({ token, pixels: pixelsBetween(spot, spotOf(token)) }))
    .filter(({ token, pixels }) => token !== except && pixels <= within(token));
  const handicap = (token) => (isIdle(token) ? PILE_PIXELS : "mover" in token.dataset ? -1 : 0);
  const rank = ({ token, pixels }) => pixels + handicap(token);
  // Of those on one spot, the last is drawn on top.
  return found.reverse().sort((a, b) => rank(a) - rank(b))[0]?.token ?? null;
}

// The combatants that can't be told from that one by pointing, itself included.
export function pileOf(token) {
  const beside = (other) => pixelsBetween(spotOf(token), spotOf(other)) < PILE_PIXELS;
  return tokens().filter((other) => other === token || (other.dataset.token && !isIdle(other) && beside(other)));
}

// A token follows the zoom between two sizes, and shrinks a little rather than hide a neighbour.
function resize() {
  const em = parseFloat(getComputedStyle(plan()).fontSize);
  const usual = Math.min(LARGEST * em, Math.max(SMALLEST * em, METRES / metresPerPixel()));
  const all = tokens().map((token) => ({ token, spot: spotOf(token) }));
  document.getElementById("map").style.setProperty("--size", usual / DRAWN);
  for (const { token, spot } of all) {
    const gaps = all.map((other) => pixelsBetween(spot, other.spot)).filter((pixels) => pixels > 0);
    widths.set(token, Math.max(CROWDED_PIXELS, Math.min(usual, ...gaps)));
    token.style.setProperty("--size", widths.get(token) / DRAWN);
  }
}

onRedraw(resize);
