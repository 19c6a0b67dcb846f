// Keeps a tracked game in step with the server. Taps wait in a queue and are sent in order.
// Each has an id, so sending one again is safe.

import { fromMuster, parse } from "./poll.js";

/**
 * @typedef {import("./tracker-module.js").Tap} Tap
 *
 * @typedef {object} Screen
 * @property {() => string} state what is half entered, as a query string
 * @property {(page: Document, unsent: Tap[], refusal: string) => Tap[]} show takes the game of a page from
 *   the server, plays the unsent taps on it, and returns those that it still allows
 * @property {(trouble: string) => void} say tells of the connection, or with "" that all is well
 */

const pollEvery = 2000;
const giveUpAfter = 8000;

/**
 * @param {string} address
 * @param {string} version of the game that is shown, which begins with its revision
 * @param {Screen} screen
 */
export function connect(address, version, screen) {
  const storageKey = `taps ${address}`;
  /** @type {Tap[]} */
  let unsent = JSON.parse(sessionStorage.getItem(storageKey) ?? "[]");
  /** Taps from before a reload are not on the screen, so it is drawn again once they are sent. */
  let behind = unsent.length > 0;
  /** @type {Promise<boolean> | undefined} */
  let syncing;
  let timer = 0;

  /** @param {Tap[]} taps */
  function keep(taps) {
    unsent = taps;
    sessionStorage.setItem(storageKey, JSON.stringify(taps));
  }

  /**
   * Returns the tracker's page, or null if the server has no news.
   * @param {string} query
   * @param {RequestInit} [options]
   */
  async function ask(query, options) {
    const reply = await fetch(address + query, { ...options, signal: AbortSignal.timeout?.(giveUpAfter) });
    if (!fromMuster(reply) || [408, 429].includes(reply.status) || reply.status >= 500) throw new Error("no answer");
    if (reply.status === 204) return null;
    const page = parse(await reply.text());
    if (!page.getElementById("tracker")) throw new Error("not the tracker's page");
    return page;
  }

  /** @param {Document} page */
  const versionOf = (page) => page.getElementById("tracker")?.dataset.version ?? "";

  /** @param {Document} page @param {Tap[]} taps @param {string} refusal */
  function show(page, taps, refusal) {
    keep(screen.show(page, taps, refusal));
    [version, behind] = [versionOf(page), false];
  }

  /** @param {Tap} tap */
  async function send(tap) {
    const page = await ask("", { method: "POST", body: new URLSearchParams({ scripted: JSON.stringify(tap) }) });
    if (!page) {
      keep(unsent.slice(1));
      // Once a result is sent, only the server can say whether it is still that of the game.
      version = version.endsWith("-open") && !behind ? `${tap.revision + 1}-open` : "unknown";
    } else if (Number.parseInt(versionOf(page), 10) === tap.revision) {
      show(page, unsent.slice(1), page.querySelector("#problems li")?.textContent ?? "");
    } else {
      show(page, unsent, "");
    }
  }

  async function exchange() {
    try {
      do {
        while (unsent.length > 0) await send(unsent[0]);
        const page = document.hidden ? null : await ask(`?${screen.state()}&seen=${version}`);
        if (page) show(page, unsent, "");
      } while (unsent.length > 0);
      screen.say("");
      return true;
    } catch {
      screen.say(unsent.length > 0 ? "No connection. Your taps are kept." : "No connection. This may not be the latest.");
      return false;
    }
  }

  /** Sends what is waiting and asks for news. It resolves to whether that worked. */
  function sync() {
    clearTimeout(timer);
    syncing ??= exchange().finally(() => {
      syncing = undefined;
      timer = setTimeout(sync, pollEvery);
    });
    return syncing;
  }

  document.addEventListener("visibilitychange", sync);
  addEventListener("online", sync);
  timer = setTimeout(sync, behind ? 0 : pollEvery);
  return {
    sync,
    waiting: () => unsent.length > 0,
    behind: () => behind,
    /** @param {Tap[]} taps */
    add(taps) {
      keep([...unsent, ...taps]);
      // The tap is drawn first.
      requestAnimationFrame(() => setTimeout(sync));
    },
  };
}
