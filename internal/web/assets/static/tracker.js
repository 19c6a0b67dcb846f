// Keeps the tracker's page in step with the server over a poor connection. A tap is
// kept on the phone until it is answered. Its form holds a key, so sending it again is safe.

import { fromMuster, parse } from "./poll.js";

/** @typedef {{action: string, body: string, stay: boolean}} Tap */

const pollEvery = 2000;
const giveUpAfter = 8000;
const tracker = () => /** @type {HTMLElement} */ (document.getElementById("tracker"));
const address = /** @type {string} */ (tracker().dataset.address);
const storageKey = `tap ${address}`;

const status = document.body.appendChild(document.createElement("p"));
status.className = "tracker-status";
status.setAttribute("role", "status");

/** @type {Tap | null} */
let unsent = JSON.parse(sessionStorage.getItem(storageKey) ?? "null");
/** Aborts the request under way. */
let current = new AbortController();
let timer = 0;

/** @param {"" | "saving" | "lost" | "note"} state @param {string} words */
function say(state, words) {
  status.dataset.state = state;
  if (status.textContent !== words) status.textContent = words;
}

/**
 * Puts a page that the server sent in place of this one, with the same folds open.
 * @param {string} html
 * @param {Tap | null} tap what it answers, unless it is news from another phone
 */
function redraw(html, tap) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const fresh = parse(html);
  for (const fold of main.querySelectorAll("details[id][open]")) fresh.getElementById(fold.id)?.setAttribute("open", "");
  for (const select of main.querySelectorAll("select[id]")) {
    const twin = /** @type {HTMLSelectElement | null} */ (fresh.getElementById(select.id));
    if (twin) twin.value = /** @type {HTMLSelectElement} */ (select).value;
  }
  // What was half entered outlasts the other phone's news, but not this one's own tap.
  for (const radio of tap ? [] : main.querySelectorAll("input[id]:checked")) fresh.getElementById(radio.id)?.setAttribute("checked", "");
  const focused = document.activeElement?.id;
  main.replaceChildren(...(fresh.querySelector("main")?.childNodes ?? [html]));
  const attention = document.getElementById("problems") ?? (tap && !tap.stay ? document.getElementById("now") : null);
  (attention ?? document.getElementById(focused ?? ""))?.focus({ preventScroll: true });
  attention?.scrollIntoView({ block: "start" });
  document.dispatchEvent(new Event("tracker:redrawn"));
}

/**
 * Whether a reply says nothing of the game. A tap that the server itself fails on is shown as failed, or it would block all others.
 * @param {Response} reply
 * @param {Tap | null} tap
 */
const worthRetrying = (reply, tap) => !fromMuster(reply) || [408, 429].includes(reply.status) || reply.status >= (tap ? 501 : 500);

/** Sends the tap that is waiting, or else asks whether the game has changed. */
async function sync() {
  clearTimeout(timer);
  current.abort();
  const own = (current = new AbortController());
  const tap = unsent;
  if (!tracker() || (document.hidden && !tap)) return;
  tracker().inert = tap !== null;
  timer = setTimeout(lost, giveUpAfter);
  let html;
  try {
    const reply = tap
      ? await fetch(tap.action, { method: "POST", body: new URLSearchParams(tap.body), signal: own.signal })
      : await fetch(`${address}?seen=${tracker().dataset.version}`, { signal: own.signal });
    if (worthRetrying(reply, tap)) throw new Error(reply.statusText);
    html = await reply.text();
  } catch {
    if (!own.signal.aborted) lost();
    return;
  }
  if (own.signal.aborted) return;
  keep(null);
  if (status.dataset.state !== "note") say("", "");
  if (html) redraw(html, tap);
  syncSoon();
}

function syncSoon() {
  clearTimeout(timer);
  timer = setTimeout(sync, pollEvery);
}

function lost() {
  current.abort();
  say("lost", unsent ? "No connection. Your tap is kept, and will be sent again." : "No connection. This may not be the latest. Trying again.");
  syncSoon();
}

/** @param {Tap | null} tap */
function keep(tap) {
  unsent = tap;
  if (tap) sessionStorage.setItem(storageKey, JSON.stringify(tap));
  else sessionStorage.removeItem(storageKey);
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!tracker()?.contains(form)) return;
  event.preventDefault();
  if (unsent) return;
  const body = new URLSearchParams({ scripted: "on" });
  for (const [name, value] of new FormData(form)) body.append(name, String(value));
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (button?.name) body.append(button.name, button.value);
  keep({ action: form.action, body: String(body), stay: Boolean(button?.closest("[data-stay]")) });
  say("saving", "Saving…");
  sync();
});

document.addEventListener("tracker:note", (event) => {
  say("note", /** @type {CustomEvent<string>} */ (event).detail);
  setTimeout(() => status.dataset.state === "note" && say("", ""), 4 * pollEvery);
});
document.addEventListener("visibilitychange", sync);
addEventListener("online", sync);
if (unsent) sync();
else syncSoon();
