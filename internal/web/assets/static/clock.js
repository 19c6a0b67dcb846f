// Counts the round clock down from what the server said, so a phone's own time need not be right.

import { parse, poll, read } from "./poll.js";

const followEvery = 10_000;

let clock = /** @type {HTMLElement} */ (document.querySelector("[data-clock]"));
let readAt = Date.now();

/**
 * Writes the time left as the server does.
 * @param {number} seconds
 */
function face(seconds) {
  if (seconds <= 0) return "Time is up";
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, i) => String(part).padStart(i ? 2 : 1, "0")).join(":");
}

function tick() {
  if (clock.dataset.state !== "running") return;
  const timer = /** @type {HTMLElement} */ (clock.querySelector("[role=timer]"));
  timer.textContent = face(Number(clock.dataset.seconds) - Math.floor((Date.now() - readAt) / 1000));
}

// Picks up a pause, more time, or the next round. Out of reach of the server, the clock counts on from its last reading.
async function follow() {
  const fresh = parse(await read(String(clock.dataset.clock))).querySelector("[data-clock]");
  if (!(fresh instanceof HTMLElement)) return;
  clock.replaceWith(fresh);
  [clock, readAt] = [fresh, Date.now()];
}

setInterval(tick, 250);
poll(followEvery, follow);
