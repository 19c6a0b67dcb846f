// What this phone keeps across closed tabs. Where the browser refuses or is full, the open page remembers it instead.

/**
 * @typedef {{text: string, link?: {label: string, url: string}}} Note
 * @typedef {"game" | "outbox" | "casual" | "note" | "visitor" | "damaged"} Kind
 */

/** Every value is stored with this, so that a later release knows how to read it and an earlier one leaves it whole. */
const format = 1;
/** About what a long game takes, in characters. */
const gameSize = 300_000;

/** What could not be stored, by key. Null stands for a removal. @type {Map<string, string | null>} */
const unstored = new Map();

/** @param {Kind} kind @param {string} name */
const keyOf = (kind, name) => `muster ${kind} ${name}`;

/** @param {string} key @param {string | null} text @returns {boolean} whether it will outlast the tab */
function put(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}

/** @param {string} key */
function get(key) {
  try {
    return unstored.has(key) ? (unstored.get(key) ?? null) : localStorage.getItem(key);
  } catch {
    return null;
  }
}

export const newID = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * One kind of thing, by name.
 * @template T
 * @param {Kind} kind
 * @param {(value: T) => unknown} whole is false, or throws, for a value that is damaged
 */
export function shelf(kind, whole) {
  const prefix = keyOf(kind, "");
  /** A long game is read at every tap, and parsed only when it has changed. @type {{text: string, value: T} | undefined} */
  let latest;
  return {
    /** @param {string} name @returns {T | undefined} */
    read(name) {
      const text = get(prefix + name);
      if (text === null) return undefined;
      if (text === latest?.text) return latest.value;
      try {
        const stored = JSON.parse(text);
        if (stored.format === format && whole(stored.value)) {
          latest = { text, value: stored.value };
          return stored.value;
        }
      } catch {
        // It is put aside below.
      }
      put(prefix + name, null);
      // The rest can be had again from the server.
      if (kind === "outbox" || kind === "casual") {
        damaged.write(newID(), text);
        tell({ text: "A game that this phone kept cannot be read. Nothing of it was sent.", link: { label: "See what is kept", url: "/play" } });
      }
      return undefined;
    },
    /** @param {string} name @param {T} value */
    write: (name, value) => put(prefix + name, JSON.stringify({ format, value })),
    /** @param {string} name */
    remove: (name) => put(prefix + name, null),
    /** Whether the latest of it will outlast the tab. @param {string} name */
    lasts: (name) => !unstored.get(prefix + name),
    names() {
      const keys = new Set(unstored.keys());
      try {
        for (const key of Object.keys(localStorage)) keys.add(key);
      } catch {
        // Storage is refused, so the page's memory has it all.
      }
      return [...keys].filter((key) => key.startsWith(prefix) && get(key) !== null).map((key) => key.slice(prefix.length));
    },
  };
}

export const damaged = shelf("damaged", (/** @type {string} */ text) => typeof text === "string");
const notes = shelf("note", (/** @type {Note} */ note) => note.text);

/** Says why a game could not be kept, or returns "" if it can. */
export function storageTrouble() {
  const key = "muster trial";
  try {
    localStorage.setItem(key, "x".repeat(gameSize));
    localStorage.removeItem(key);
    return "";
  } catch (cause) {
    return cause instanceof DOMException && cause.name === "QuotaExceededError" ? "This browser's storage is full" : "This browser refuses storage";
  }
}

/** Keeps a note until somebody has seen it, and shows it. @param {Note} note */
export function tell(note) {
  notes.write(note.text, note);
  showNotes();
}

export function showNotes() {
  const [name] = notes.names();
  const note = name && !document.querySelector("dialog.note") && notes.read(name);
  if (!note) return;
  const dialog = document.body.appendChild(Object.assign(document.createElement("dialog"), { className: "note", ariaLabel: "About your game" }));
  const card = dialog.appendChild(Object.assign(document.createElement("div"), { className: "card" }));
  card.appendChild(document.createElement("p")).textContent = note.text;
  const actions = card.appendChild(Object.assign(document.createElement("div"), { className: "actions" }));
  if (note.link) actions.append(Object.assign(document.createElement("a"), { className: "button", href: note.link.url, textContent: note.link.label }));
  actions.append(Object.assign(document.createElement("button"), { className: "quiet", textContent: "Close" }));
  actions.addEventListener("click", () => {
    notes.remove(name);
    dialog.close();
  });
  dialog.addEventListener("close", () => {
    notes.remove(name);
    dialog.remove();
    showNotes();
  });
  dialog.showModal();
}
