// What every page does for games that are played with no connection: it sends taps that are
// still waiting, and makes the phone forget one person's pages when another uses it.

import { games, outboxes, visitor } from "./phone-games.js";
import { shelf, showNotes } from "./phone-storage.js";

/** A league's game that has not been opened for so many milliseconds is forgotten, unless it has unsent taps. */
const keptFor = 30 * 24 * 3600_000;

const visitors = shelf("visitor", (/** @type {string} */ word) => typeof word === "string");

/**
 * Has this phone keep pages for when it has no connection. Browsers allow that only over HTTPS.
 * @param {string[]} pages besides those for a casual game
 */
export async function keepPages(...pages) {
  try {
    await navigator.serviceWorker.register("/service-worker.js");
    (await navigator.serviceWorker.ready).active?.postMessage({ keep: pages });
  } catch {
    // The open page works without it.
  }
}

function forgetOthers() {
  if (visitors.read("") !== visitor) {
    visitors.write("", visitor);
    navigator.serviceWorker?.getRegistration().then((worker) => worker?.active?.postMessage({ forget: true, keep: [] }), () => {});
  }
  for (const address of games.names()) {
    const game = games.read(address);
    if (game && !outboxes.read(address) && (game.visitor !== visitor || Date.now() - game.at > keptFor)) games.remove(address);
  }
}

async function sendWaiting() {
  if (!visitor || outboxes.names().length === 0) return;
  /** @type {typeof import("./tracker-outbox.js")} */
  const { sendAll } = await import(document.body.dataset.outbox ?? "");
  await sendAll();
}

// During an outage the server cannot say who the visitor is.
if (!("unchecked" in document.body.dataset)) forgetOthers();
showNotes();
sendWaiting().catch(() => {});
addEventListener("online", () => sendWaiting().catch(() => {}));
if (matchMedia("(display-mode: standalone)").matches && !document.getElementById("tracker")) keepPages();
