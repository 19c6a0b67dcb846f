// Hands each press on the tracker to its core, and shows the screen that comes back. Until
// the core has loaded, and if it never does, the forms go to the server, which runs the same code.

import { mendChildren } from "./mend.js";
import { newID } from "./phone-storage.js";
import { loadBoard } from "./tracker-module.js";
import { readStart } from "./tracker-start.js";

/**
 * @typedef {import("./tracker-module.js").Tap} Tap
 * @typedef {import("./phone-games.js").Table} Table
 *
 * @typedef {object} Keeper holds the game: tracker-sync.js a league's, and casual.js any other
 * @property {(taps: Tap[]) => void} add hears of taps that the core has taken and drawn
 * @property {(tap: Tap, button: HTMLButtonElement, form: URLSearchParams) => void} start is given the tap of a set-up form
 * @property {(button: HTMLButtonElement, form: URLSearchParams) => void} ask is given what the core cannot do: to send the result, or discard the game
 */

/** A second press of Undo or Redo within so many milliseconds is a slip of the thumb. */
const doubleTap = 400;

export const root = /** @type {HTMLElement} */ (document.getElementById("tracker"));
const { address = "", module = "" } = root.dataset;

const status = document.body.appendChild(document.createElement("p"));
status.className = "tracker-status";
status.setAttribute("role", "status");

/** @type {import("./tracker-module.js").Board | undefined} */
let board;
const state = () => /** @type {HTMLInputElement | null} */ (root.querySelector("[name=state]"))?.value ?? "";
/** The first screen that the core draws follows the address, since a page that was kept may show another. */
let opening = new URLSearchParams(location.search).has("shown") ? "" : location.search.slice(1) || "&";
/** Set while a form is let through to the server. */
let submitting = false;
let lastUndo = { id: "", at: 0 };

/**
 * Makes the screen like another. Folds stay open, and choices made.
 * @param {string} html
 */
function swap(html) {
  const focused = root.contains(document.activeElement);
  const fresh = document.createElement("div");
  fresh.innerHTML = html;
  // A set-up page has nothing in common with the board, and its controls have listeners of their own.
  if (root.querySelector("[name=start]")) root.replaceChildren();
  mendChildren(root, fresh);
  // Focus waits for the next frame, as asking for it would lay the page out twice.
  if (focused && !root.querySelector(":focus:enabled, #panel:focus, summary:focus")) {
    requestAnimationFrame(() => document.getElementById("panel")?.focus({ preventScroll: true }));
  }
}

/** Keeps what is half entered in the address, where a reload finds it. */
function keepState() {
  const wanted = state() ? `${address}?${state()}` : address;
  if (location.pathname + location.search !== wanted) history.replaceState(null, "", wanted + location.hash);
}

/** @param {HTMLButtonElement} button @param {number} at */
function isSlip(button, at) {
  if (button.id !== "undo" && button.id !== "redo") return false;
  if (button.id === lastUndo.id && at - lastUndo.at < doubleTap) return true;
  lastUndo = { id: button.id, at };
  return false;
}

const ready = loadBoard(module).then((loaded) => {
  board = loaded;
  return loaded;
});

const screen = {
  ready,
  state,
  swap,
  loaded: () => Boolean(board),
  /** The game with all its taps. */
  table: () => /** @type {Table} */ (board?.table()),
  /**
   * Shows a game with taps played on it, and keeps what is half entered.
   * @param {Table} table
   * @param {Tap[]} taps
   * @returns {string} why it cannot be shown, or ""
   */
  draw(table, taps) {
    try {
      if (!board) return "The tracker has not loaded yet.";
      swap(board.answer({ table, taps, state: opening || state() }).html);
      opening = "";
      return "";
    } catch (cause) {
      return /** @type {Error} */ (cause).message;
    }
  },
  /** Sends a button's form to the server. @param {HTMLButtonElement} button */
  submit(button) {
    submitting = true;
    button.form?.requestSubmit(button);
    submitting = false;
  },
  /** Tells of the connection, or with "" that all is well. @param {string} trouble */
  say(trouble) {
    if (status.textContent !== trouble) status.textContent = trouble;
  },
  /** Says above the set-up form what should be known before a game starts. @param {string} words */
  warn(words) {
    root.before(Object.assign(document.createElement("p"), { className: "notice bad storage", role: "alert", textContent: words }));
  },
};

/** @param {Keeper} keeper @param {SubmitEvent} event */
function press(keeper, event) {
  const button = /** @type {HTMLButtonElement | null} */ (event.submitter);
  if (submitting || event.defaultPrevented || !button?.form) return;
  if (!board) {
    // With no connection the server cannot stand in for the core, which is a moment away.
    if (!navigator.onLine) event.preventDefault();
    return;
  }
  event.preventDefault();
  const form = new URLSearchParams();
  for (const [name, value] of new FormData(button.form)) form.append(name, String(value));
  form.append(button.name, button.value);
  if (button.closest("[data-server]")) return keeper.ask(button, form);
  if (isSlip(button, event.timeStamp)) return;
  document.getElementById("problems")?.remove();
  if (button.name === "start") return keeper.start({ ...readStart(form), id: newID(), revision: 0 }, button, form);
  const reply = board.answer({ state: state(), form: String(form), seed: crypto.getRandomValues(new Uint32Array(1))[0] });
  swap(reply.html);
  if (reply.taps.length > 0) keeper.add(reply.taps.map((tap) => ({ ...tap, id: newID() })));
  requestAnimationFrame(() => setTimeout(keepState));
}

/** Has the page's presses go to the core, and their taps to a keeper. @param {Keeper} keeper */
export function mount(keeper) {
  root.addEventListener("submit", (event) => press(keeper, event));
  ready.then(() => "loaded", () => "failed").then((core) => {
    root.dataset.core = core;
  });
  return screen;
}
