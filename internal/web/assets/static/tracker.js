// Hands each press on the tracker to its core, and shows the screen that comes back. Until
// the core has loaded, and if it never does, the forms go to the server, which runs the same code.

import { mendChildren } from "./mend.js";
import { loadBoard } from "./tracker-module.js";
import { connect } from "./tracker-sync.js";

/** A second press of Undo or Redo within so many milliseconds is a slip of the thumb. */
const doubleTap = 400;

const root = /** @type {HTMLElement} */ (document.getElementById("tracker"));
const { address = "", version = "", module = "" } = root.dataset;

const status = document.body.appendChild(document.createElement("p"));
status.className = "tracker-status";
status.setAttribute("role", "status");

/** @type {import("./tracker-module.js").Board | undefined} */
let board;
/** @param {Document} page @returns {unknown} null before the game starts */
const tableOf = (page) => JSON.parse(page.getElementById("table")?.textContent ?? "null");
/** The game as the server last sent it. */
let table = tableOf(document);
const state = () => /** @type {HTMLInputElement | null} */ (root.querySelector("[name=state]"))?.value ?? "";
let lastUndo = { id: "", at: 0 };

/**
 * Makes the screen like another. Folds stay open, and choices made.
 * @param {string} html
 */
function swap(html) {
  const focused = root.contains(document.activeElement);
  const fresh = document.createElement("div");
  fresh.innerHTML = html;
  mendChildren(root, fresh);
  // Focus waits for the next frame, as asking for it would lay the page out twice.
  if (focused && !root.querySelector(":focus:enabled, #panel:focus, summary:focus")) {
    requestAnimationFrame(() => document.getElementById("panel")?.focus({ preventScroll: true }));
  }
}

/** Keeps what is half entered in the address, where a reload finds it. */
function keepState() {
  const wanted = state() ? `${address}?${state()}` : address;
  if (location.pathname + location.search !== wanted) history.replaceState(null, "", wanted);
}

const server = connect(address, version, {
  state,
  show(page, unsent, refusal) {
    const fresh = tableOf(page);
    // Taps are never dropped for want of the core: they wait for it.
    if (fresh && !board && unsent.length > 0) throw new Error("the core has not loaded");
    // A game that is discarded or started elsewhere is another page, with its own heading.
    if (!fresh !== !table) location.replace(address);
    table = fresh;
    const reply = table ? board?.answer({ table, taps: unsent, state: state() }) : undefined;
    swap(reply?.html ?? page.getElementById("tracker")?.innerHTML ?? "");
    root.inert = false;
    if (refusal) {
      const notice = Object.assign(document.createElement("p"), { className: "notice bad", role: "alert", textContent: refusal });
      document.getElementById("panel")?.prepend(notice);
    }
    return reply?.taps ?? [];
  },
  say(trouble) {
    if (status.textContent !== trouble) status.textContent = trouble;
  },
});
root.inert = server.behind();

/** @param {number} words of 32 bits */
const random = (words) => [...crypto.getRandomValues(new Uint32Array(words))];

/** @param {HTMLButtonElement} button @param {number} at */
function isSlip(button, at) {
  if (button.id !== "undo" && button.id !== "redo") return false;
  if (button.id === lastUndo.id && at - lastUndo.at < doubleTap) return true;
  lastUndo = { id: button.id, at };
  return false;
}

/** The result is sent, and a game discarded, by the server alone, once it has every tap. @param {HTMLButtonElement} button */
async function sendAfterTaps(button) {
  if ((await server.sync()) && button.isConnected) button.form?.requestSubmit(button);
}

root.addEventListener("submit", (event) => {
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (!board || !table || !button?.form) return;
  if (button.closest("[data-server]") && !server.waiting()) return;
  event.preventDefault();
  if (button.closest("[data-server]")) return void sendAfterTaps(button);
  if (isSlip(button, event.timeStamp)) return;
  const form = new URLSearchParams();
  for (const [name, value] of new FormData(button.form)) form.append(name, String(value));
  form.append(button.name, button.value);
  const reply = board.answer({ state: state(), form: String(form), seed: random(1)[0] });
  swap(reply.html);
  document.getElementById("problems")?.remove();
  if (reply.taps.length > 0) server.add(reply.taps.map((tap) => ({ ...tap, id: random(4).join("-") })));
  requestAnimationFrame(() => setTimeout(keepState));
});

loadBoard(module).then(
  (loaded) => {
    if (table) loaded.answer({ table, state: state() });
    board = loaded;
    root.dataset.core = "loaded";
  },
  () => {
    root.dataset.core = "failed";
  },
);
